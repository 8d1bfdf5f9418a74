import type { Task } from '@attestry/contracts/assessments';
import { useApiQuery, useSession } from '@attestry/ui';
import { editRequestsRead } from '../account/team/cache';
import { tasksRead } from '../buying/suppliers/cache';
import { useCompany } from '../company/useCompany';
import { accessRequestsRead } from '../supplying/documents/cache';

const pageSize = 5;

export interface Work {
  tasks: (Task & { isOwn?: boolean })[];
  total: number;
}

/** The head of each side's list. Work on suppliers that this person owns comes first. */
export function useWork() {
  const { id: vendorId, role } = useCompany();
  const owner = useSession()?.account.email;
  const buying = useApiQuery(tasksRead, { query: { side: 'buyer', pageSize } });
  const own = useApiQuery(tasksRead, { query: { side: 'buyer', owner, pageSize } });
  const supplying = useApiQuery(tasksRead, { query: { side: 'supplier', pageSize } });
  // These two have panes of their own, which report any failure.
  const documents = useApiQuery(accessRequestsRead, { query: { status: 'pending', pageSize: 1 } });
  const editors = useApiQuery(
    editRequestsRead,
    { params: { vendorId } },
    { enabled: role === 'owner' },
  );

  const reads = [buying, own, supplying];
  const ownTasks = (own.data?.items ?? []).map((task) => ({ ...task, isOwn: true }));
  const others = buying.data?.items.filter(({ key }) => !ownTasks.some((it) => it.key === key));

  return {
    data: buying.data &&
      own.data &&
      supplying.data && {
        asBuyer: {
          tasks: [...ownTasks, ...(others ?? [])].slice(0, pageSize),
          total: buying.data.total,
        },
        asSupplier: { tasks: supplying.data.items, total: supplying.data.total },
        documentRequests: documents.data?.total ?? 0,
        editRequests: editors.data?.total ?? 0,
      },
    error: reads.find(({ error }) => error)?.error ?? null,
    isFetching: reads.some(({ isFetching }) => isFetching),
    refetch: () => Promise.all(reads.map(({ refetch }) => refetch())),
  };
}
