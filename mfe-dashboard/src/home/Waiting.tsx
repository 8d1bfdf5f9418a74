import { ButtonLink, Notice, plural, useApiQuery } from '@attestry/ui';
import { Inbox } from 'lucide-react';
import { useCompany } from '../frame/company';
import { listPath } from '../risk-assessments/paths';

/** What other people are waiting for. Each has a pane of its own, which reports any failure. */
export function Waiting() {
  const { id: vendorId, role, dashboardPath } = useCompany();
  const insights = useApiQuery('GET /api/suppliers/insights');
  const documents = useApiQuery('GET /api/document-requests', {
    query: { status: 'pending', pageSize: 1 },
  });
  const editors = useApiQuery(
    'GET /api/vendors/:vendorId/edit-requests',
    { params: { vendorId } },
    { enabled: role === 'owner' },
  );

  const kinds = [
    {
      count: insights.data?.awaitingResponse,
      what: 'assessment',
      href: `${listPath}?type=received`,
      action: 'Open assessments',
    },
    {
      count: documents.data?.total,
      what: 'document request',
      href: `${dashboardPath}/documents?tab=requests`,
      action: 'Open requests',
    },
    {
      count: editors.data?.total,
      what: 'edit request',
      href: `${dashboardPath}/team`,
      action: 'Open team',
    },
  ];

  return kinds.map(
    ({ count = 0, what, href, action }) =>
      count > 0 && (
        <Notice
          key={what}
          tone="brand"
          icon={Inbox}
          action={
            <ButtonLink size="sm" href={href}>
              {action}
            </ButtonLink>
          }
        >
          {plural(count, what)} {count === 1 ? 'is' : 'are'} waiting for{' '}
          {role === 'viewer' ? 'an' : 'your'} answer.
        </Notice>
      ),
  );
}
