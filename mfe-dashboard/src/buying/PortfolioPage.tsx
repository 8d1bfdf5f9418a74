// The tabs under which a buyer works on all of its suppliers at once.
import { Button, ButtonLink, media, oneOf, Page, PageHeader, Tabs, usePage } from '@attestry/ui';
import { FileText, Plus, Upload } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Redirect, useSearchParams } from 'wouter';
import { useCompany } from '../company/useCompany';
import { importPath } from '../navigation/portfolioPaths';
import { useRememberList } from '../navigation/wayBack';
import { Answers } from './across-suppliers/Answers';
import { Findings } from './across-suppliers/Findings';
import { ReportDialog } from './across-suppliers/ReportDialog';
import { CustomFields } from './custom-fields/CustomFields';
import { Overview } from './overview/Overview';
import { Schedule } from './programme/Schedule';
import { Today } from './programme/Today';
import { AddSupplierDialog } from './register/AddSupplierDialog';
import { Register } from './register/Register';
import { Rubric } from './rubric/Rubric';
import { useTaskCount } from './suppliers/queries';

/** Its head is short, so that twenty suppliers fit under it on a laptop. */
const WorkPage = styled(Page)`
  && {
    gap: var(--space-2);
    padding-top: var(--space-6);
  }
`;

function Portfolio() {
  usePage('My Portfolio');
  const { canEdit, dashboardPath } = useCompany();
  const [adding, setAdding] = useState(false);
  const [reporting, setReporting] = useState(false);
  const [search, setSearch] = useSearchParams();
  const tab =
    oneOf(
      ['today', 'findings', 'answers', 'overview', 'schedule', 'rubric', 'fields'],
      search.get('tab') ?? '',
    ) ?? 'suppliers';
  useRememberList(tab === 'today' ? 'Today' : 'My Portfolio');

  return (
    <WorkPage>
      <PageHeader
        title="My Portfolio"
        actions={
          <>
            <Button
              icon={FileText}
              aria-label="Programme Report"
              onClick={() => setReporting(true)}
            >
              <span>
                <NotOnPhone>Programme </NotOnPhone>Report
              </span>
            </Button>
            {canEdit && (
              <>
                <ButtonLink icon={Upload} href={importPath(dashboardPath)}>
                  Import
                </ButtonLink>
                <Button
                  variant="primary"
                  icon={Plus}
                  aria-label="Add Company"
                  onClick={() => setAdding(true)}
                >
                  <span>
                    Add<NotOnPhone> Company</NotOnPhone>
                  </span>
                </Button>
              </>
            )}
          </>
        }
      />
      <Tabs
        label="Portfolio"
        tabs={[
          { value: 'suppliers', label: 'Suppliers' },
          { value: 'today', label: 'Today', count: useTaskCount() },
          { value: 'findings', label: 'Findings' },
          { value: 'answers', label: 'Answers' },
          { value: 'overview', label: 'Overview' },
          { value: 'schedule', label: 'Schedule' },
          { value: 'rubric', label: 'Rubric' },
          { value: 'fields', label: 'Fields' },
        ]}
        value={tab}
        // Each tab has filters of its own, so none is carried over.
        onChange={(next) => setSearch(next === 'suppliers' ? {} : { tab: next }, { replace: true })}
      >
        {tab === 'suppliers' && <Register onAdd={() => setAdding(true)} />}
        {tab === 'today' && <Today />}
        {tab === 'findings' && <Findings />}
        {tab === 'answers' && <Answers />}
        {tab === 'overview' && <Overview />}
        {tab === 'schedule' && <Schedule />}
        {tab === 'rubric' && <Rubric />}
        {tab === 'fields' && <CustomFields />}
      </Tabs>
      {adding && <AddSupplierDialog onClose={() => setAdding(false)} />}
      {reporting && <ReportDialog onClose={() => setReporting(false)} />}
    </WorkPage>
  );
}

/** So that the page's three actions fit on one line. */
const NotOnPhone = styled.span`
  ${media.phone} {
    display: none;
  }
`;

export default function PortfolioPage() {
  const [search] = useSearchParams();
  const { dashboardPath } = useCompany();
  // The import's other address, which bookmarks may hold.
  if (search.get('tab') === 'import') return <Redirect replace to={importPath(dashboardPath)} />;
  return <Portfolio />;
}
