import { QueryView, Skeleton, Stack, useApiQuery } from '@attestry/ui';
import { suppliersRead } from '../buying/suppliers/cache';
import { useOwnVendor, useVendorParams } from '../company/profile';
import { useCompany } from '../company/useCompany';
import { listRead as customerFilesRead } from '../supplying/customer-questionnaires/queries';
import { FirstSteps } from './FirstSteps';
import { hasWork, TodaysWork } from './TodaysWork';
import { useWork } from './useWork';

/** Whether the company has a result from none of the three jobs. It is undefined while that is unknown. */
function useIsNew() {
  const query = { pageSize: 1 };
  const suppliers = useApiQuery(suppliersRead, { params: useVendorParams(), query });
  const files = useApiQuery(customerFilesRead, { query });
  const vendor = useOwnVendor();
  if ([suppliers, files, vendor].some(({ isPending }) => isPending)) return undefined;
  return suppliers.data?.total === 0 && files.data?.total === 0 && vendor.data?.approved === false;
}

/** The top of Home: today's work and, for a new company, its first steps. */
export function Lead() {
  const { canEdit, isGuest } = useCompany();
  const isNew = useIsNew();
  const skeleton = <Skeleton height={280} />;

  return (
    <QueryView query={useWork()} skeleton={skeleton}>
      {(work) => {
        if (!hasWork(work) && isNew === undefined) return skeleton;
        const isAsked = isNew && canEdit && !isGuest;
        return (
          <Stack gap={4}>
            {(hasWork(work) || !isAsked) && <TodaysWork work={work} />}
            {isAsked && <FirstSteps />}
          </Stack>
        );
      }}
    </QueryView>
  );
}
