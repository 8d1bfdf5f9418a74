import type { Session } from '@attestry/contracts/shell';
import { useHost } from '@attestry/ui';
import { createContext, useContext } from 'react';

export type Company = NonNullable<Session['vendor']>;

export const CompanyContext = createContext<Company | null>(null);

/** The company that the person is acting for. Every pane inside the frame has one. */
export function useCompany() {
  const company = useContext(CompanyContext);
  const host = useHost();
  if (!company) throw new Error('useCompany needs RequireCompany above it');

  return {
    ...company,
    /** A viewer reads, and is shown no button that writes. */
    canEdit: company.role !== 'viewer',
    /** A closed installation belongs to it, so nothing of its own waits for an admin. */
    isHost: host?.id === company.id,
    /** It is on another company's closed installation, where it only answers and reads. */
    isGuest: host !== undefined && host.id !== company.id,
    /** Home. Each other pane is one segment below it. */
    dashboardPath: `/dashboard/${company.uniqueId}`,
  };
}

/** A company made by signup has no name until its owner gives it one. */
export const nameOf = ({ companyName }: { companyName: string }) =>
  companyName || 'Unnamed company';
