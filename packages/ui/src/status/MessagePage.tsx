import { Compass } from 'lucide-react';
import { ButtonLink } from '../actions/Button';
import { Page } from '../layout/Page';
import { useHost } from '../page/shell';
import { usePage } from '../page/usePage';
import { EmptyState, type EmptyStateProps } from './EmptyState';

/** A whole page that has one thing to say. */
export function MessagePage(props: Omit<EmptyStateProps, 'titleAs'>) {
  usePage(props.title);
  return (
    <Page width="narrow">
      <EmptyState titleAs="h1" {...props} />
    </Page>
  );
}

export function NotFoundPage() {
  const host = useHost();
  return (
    <MessagePage
      icon={Compass}
      title="404 Page Not Found"
      description="There is nothing at this address. The link may be mistyped or out of date."
    >
      <ButtonLink href="/" variant="primary">
        Go to the Home Page
      </ButtonLink>
      {!host && <ButtonLink href="/search">Browse the Directory</ButtonLink>}
    </MessagePage>
  );
}
