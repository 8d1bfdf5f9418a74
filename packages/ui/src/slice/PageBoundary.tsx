import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../actions/Button';
import { MessagePage } from '../status/MessagePage';

interface BoundaryProps {
  path: string;
  children: ReactNode;
}

class Boundary extends Component<BoundaryProps, { failed: boolean; path: string }> {
  override state = { failed: false, path: this.props.path };

  static getDerivedStateFromError = () => ({ failed: true });

  static getDerivedStateFromProps = ({ path }: BoundaryProps, state: { path: string }) =>
    path === state.path ? null : { failed: false, path };

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <MessagePage
        icon={TriangleAlert}
        title="This page could not be shown"
        description="Part of it failed to load or run. Everything you had saved is safe."
      >
        {/* React remembers that a lazy page failed, so only a reload tries it again. */}
        <Button variant="primary" onClick={() => location.reload()}>
          Retry
        </Button>
      </MessagePage>
    );
  }
}

/** Contains a page's crash until the person moves to another page. */
export function PageBoundary({ children }: { children: ReactNode }) {
  const [path] = useLocation();
  return <Boundary path={path}>{children}</Boundary>;
}
