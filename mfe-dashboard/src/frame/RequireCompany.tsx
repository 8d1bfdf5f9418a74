import { Button, MessagePage, useSession, useShell } from '@attestry/ui';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect, useLocation, useSearch } from 'wouter';
import { CompanyContext } from './company';

export const signInPath = (next: string) => `/signin?next=${encodeURIComponent(next)}`;

/** Shows its children only to a member of a company, and afresh for each company. */
export function RequireCompany({ children }: { children: ReactNode }) {
  const session = useSession();
  const { signOut } = useShell();
  const [path] = useLocation();
  const search = useSearch();

  if (!session) {
    const namesNoCompany = /^\/dashboard\/?$/.test(path);
    const next = search ? `${path}?${search}` : path;
    return <Redirect replace to={namesNoCompany ? '/' : signInPath(next)} />;
  }

  if (session.vendor) {
    return (
      <CompanyContext key={session.vendor.id} value={session.vendor}>
        {children}
      </CompanyContext>
    );
  }

  if (session.isAdmin) return <Redirect replace to="/admin" />;
  return (
    <MessagePage
      icon={Building2}
      title="You do not belong to a company"
      description="Ask the owner of your company's profile to add you, then sign in again."
    >
      <Button onClick={signOut}>Logout</Button>
    </MessagePage>
  );
}
