import {
  Button,
  EmptyState,
  Grid,
  Page,
  PageHeader,
  Stat,
  useApiQuery,
  usePage,
} from '@attestry/ui';
import { Briefcase, Plus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../frame/company';
import { AddSupplierDialog } from './AddSupplierDialog';
import { assessments, lastAssessed, latestResult } from './columns';
import { SupplierList } from './SupplierList';

function Figures() {
  const { data, error } = useApiQuery('GET /api/suppliers/insights');
  // The list below reports a failure, and offers the next step when it is empty.
  if (error || data?.totalSuppliers === 0) return null;

  return (
    <Grid min={140} gap={3}>
      <Stat label="Companies" value={data?.totalSuppliers} />
      <Stat label="Assessed" value={data?.assessedSuppliers} />
      <Stat
        label="Average score"
        value={data && (data.averageScore === null ? '–' : `${data.averageScore}%`)}
      />
      <Stat label="Awaiting answers" value={data?.openAssessments} />
    </Grid>
  );
}

export default function PortfolioPage() {
  usePage('My Portfolio');
  const { canEdit } = useCompany();
  const [adding, setAdding] = useState(false);

  return (
    <Page>
      <PageHeader
        title="My Portfolio"
        description="Your suppliers, each with the share of controls in place in its latest assessment."
        actions={
          canEdit && (
            <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
              Add Company
            </Button>
          )
        }
      />
      <Figures />
      <SupplierList
        columns={[latestResult, lastAssessed, assessments]}
        empty={
          <EmptyState
            icon={Briefcase}
            title="No companies in your portfolio yet"
            description="Add the suppliers you depend on. Any company you send an assessment joins by itself."
          >
            {canEdit && <Button onClick={() => setAdding(true)}>Add your first company</Button>}
          </EmptyState>
        }
      />
      {adding && <AddSupplierDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
