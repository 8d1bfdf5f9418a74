// For a supplier that will not answer here: the buyer enters the result, from a workbook or by
// hand.
import { reviewSources, sourceLabels } from '@attestry/contracts/assessments';
import {
  oneOf,
  Page,
  PageHeader,
  QueryView,
  Skeleton,
  Tabs,
  useApiQuery,
  usePage,
  useUrlFilters,
} from '@attestry/ui';
import { EditorsOnly } from '../../company/EditorsOnly';
import { useCompany } from '../../company/useCompany';
import { BackLink } from '../../navigation/BackLink';
import { supplierPath } from '../../navigation/portfolioPaths';
import { StageNotice } from '../suppliers/StageNotice';
import { supplierRead } from '../suppliers/cache';
import { EnteredReview } from './EnteredReview';
import { FromWorkbook } from './FromWorkbook';

export default function RecordPage({ params: { supplierId } }: { params: { supplierId: string } }) {
  usePage('Record a review');
  const query = useApiQuery(supplierRead, { params: { supplierId } });
  const { filters, setFilters } = useUrlFilters({ from: '' });
  const source = oneOf(reviewSources, filters.from) ?? 'workbook';
  const href = supplierPath(useCompany().dashboardPath, { id: supplierId });
  const label = query.data?.companyName ?? 'Supplier';

  return (
    <EditorsOnly task="record reviews" back={{ href, label }}>
      <Page>
        <BackLink href={href}>{label}</BackLink>
        <PageHeader
          title="Record a review"
          description="It counts like any assessment. The supplier needs no account, and sees none of it."
        />
        <QueryView query={query} skeleton={<Skeleton height={320} />}>
          {(supplier) =>
            supplier.lifecycle === 'offboarded' ? (
              <StageNotice supplier={supplier} />
            ) : (
              <Tabs
                label="Source"
                tabs={reviewSources.map((value) => ({ value, label: sourceLabels[value] }))}
                value={source}
                onChange={(from) => setFilters({ from })}
              >
                {source === 'workbook' ? (
                  <FromWorkbook supplierId={supplierId} />
                ) : (
                  <EnteredReview key={source} {...{ supplierId, source }} />
                )}
              </Tabs>
            )
          }
        </QueryView>
      </Page>
    </EditorsOnly>
  );
}
