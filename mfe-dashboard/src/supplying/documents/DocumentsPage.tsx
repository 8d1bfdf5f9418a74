// A company's documents, and every way in which a reader gets one: by request, by share or by
// approved domain.
import { Page, PageHeader, Tabs, useApiQuery, usePage, useUrlFilters } from '@attestry/ui';
import { AccessRequests } from './AccessRequests';
import { ApprovedDomains } from './ApprovedDomains';
import { accessRequestsRead } from './cache';
import { Downloads } from './Downloads';
import { NdaSettings } from './NdaSettings';
import { OwnDocuments } from './OwnDocuments';
import { Shares } from './Shares';

export default function DocumentsPage() {
  usePage('Documents');
  const { filters, setFilters } = useUrlFilters({ tab: 'files', page: '1' });
  const waiting = useApiQuery(accessRequestsRead, {
    query: { status: 'pending', pageSize: 1 },
  });
  const tabs = [
    { value: 'files', label: 'Files', content: <OwnDocuments /> },
    {
      value: 'requests',
      label: 'Access Requests',
      count: waiting.data?.total || undefined,
      content: <AccessRequests />,
    },
    { value: 'shares', label: 'Shares', content: <Shares /> },
    { value: 'domains', label: 'Approved Domains', content: <ApprovedDomains /> },
    { value: 'downloads', label: 'Downloads', content: <Downloads /> },
    { value: 'nda', label: 'NDA', content: <NdaSettings /> },
  ];
  const tab = tabs.find(({ value }) => value === filters.tab) ?? tabs[0];

  return (
    <Page>
      <PageHeader
        title="Documents"
        description="Certificates, policies and reports. You choose who can download each one."
      />
      <Tabs
        label="Documents"
        tabs={tabs}
        value={tab?.value ?? ''}
        onChange={(chosen) => setFilters({ tab: chosen, page: '1' })}
      >
        {tab?.content}
      </Tabs>
    </Page>
  );
}
