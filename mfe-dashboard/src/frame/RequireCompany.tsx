import { signInPath } from '@attestry/contracts';
import { useSession } from '@attestry/ui';
import { lazy, type ReactNode } from 'react';
import { Redirect, useLocation, useSearch } from 'wouter';
import { CompanyContext } from '../company/useCompany';

const WithoutCompany = lazy(() => import('./WithoutCompany'));

/** Shows its children only to a member of a company, and afresh for each company. */
export function RequireCompany({ children }: { children: ReactNode }) {
  const session = useSession();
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

  const { secondFactorRequiredBy, signOnRequired } = session;
  const isAdmin = session.isAdmin || secondFactorRequiredBy === 'operator' || signOnRequired?.admin;
  if (isAdmin && secondFactorRequiredBy !== 'company' && !signOnRequired?.company)
    return <Redirect replace to="/admin" />;
  return <WithoutCompany />;
}
