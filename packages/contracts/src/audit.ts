import { splitRoute, type Endpoint } from './endpoint';

/** `unconfirmed`: the server failed during the call, so its change may or may not have been made. */
export const auditOutcomes = ['done', 'refused', 'unconfirmed'] as const;
export type AuditOutcome = (typeof auditOutcomes)[number];

/** The `accountId` of an entry made by nobody who is signed in. */
export const visitorId = 'visitor';

const whereDetailBegins = /[.;:] |, (?:which|unless|with|for|in|not|by|as) /;

/** What the audit log calls a call to this endpoint, or undefined if it is not logged. */
export function auditDescription(route: string, endpoint: Endpoint): string | undefined {
  const { access, audit, output, summary } = endpoint;
  if (access === 'internal' || (audit === false && access !== 'admin')) return undefined;
  if (audit) return audit;

  const isPlainRead = splitRoute(route).method === 'GET' && output !== 'file';
  if (isPlainRead && access !== 'admin') return undefined;
  return summary
    .split(whereDetailBegins)[0]
    ?.replaceAll('`', '')
    .replaceAll("the caller's", 'their');
}
