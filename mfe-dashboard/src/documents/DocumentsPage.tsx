import { Page, PageHeader, Tabs, useApiQuery, usePage, useUrlFilters } from '@attestry/ui';
import { AccessRequests } from './AccessRequests';
import { Library } from './Library';

export default function DocumentsPage() {
  usePage('Documents');
  const { filters, setFilters } = useUrlFilters({ tab: 'library', page: '1' });
  const waiting = useApiQuery('GET /api/document-requests', {
    query: { status: 'pending', pageSize: 1 },
  });
  const tab = filters.tab === 'requests' ? 'requests' : 'library';

  return (
    <Page>
      <PageHeader
        title="Documents"
        description="Certificates, policies and reports. You choose who can download each one."
      />
      <Tabs
        label="Documents"
        tabs={[
          { value: 'library', label: 'Library' },
          { value: 'requests', label: 'Access Requests', count: waiting.data?.total || undefined },
        ]}
        value={tab}
        onChange={(chosen) => setFilters({ tab: chosen, page: '1' })}
      >
        {tab === 'library' ? <Library /> : <AccessRequests />}
      </Tabs>
    </Page>
  );
}
