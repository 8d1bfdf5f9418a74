import type { Page } from '@attestry/contracts';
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

const ownFirst = (own: Work['tasks'], { items, total }: Page<Task>): Work => ({
  tasks: [...own, ...items.filter(({ key }) => !own.some((it) => it.key === key))].slice(
    0,
    pageSize,
  ),
  total,
});

/** The head of each side's list. This person's own suppliers and questions come first. */
export function useWork() {
  const { id: vendorId, role } = useCompany();
  const owner = useSession()?.account.email;
  const buying = useApiQuery(tasksRead, { query: { side: 'buyer', pageSize } });
  const own = useApiQuery(tasksRead, { query: { side: 'buyer', owner, pageSize } });
  const supplying = useApiQuery(tasksRead, { query: { side: 'supplier', pageSize } });
  const files = useApiQuery(tasksRead, {
    query: { kind: 'customer_questionnaire', pageSize: 100 },
  });
  // These two have panes of their own, which report any failure.
  const documents = useApiQuery(accessRequestsRead, { query: { status: 'pending', pageSize: 1 } });
  const editors = useApiQuery(
    editRequestsRead,
    { params: { vendorId } },
    { enabled: role === 'owner' },
  );

  const reads = [buying, own, supplying, files];

  return {
    data: buying.data &&
      own.data &&
      supplying.data &&
      files.data && {
        asBuyer: ownFirst(
          own.data.items.map((task) => ({ ...task, isOwn: true })),
          buying.data,
        ),
        asSupplier: ownFirst(
          files.data.items.filter((task) => task.ownQuestions > 0),
          supplying.data,
        ),
        documentRequests: documents.data?.total ?? 0,
        editRequests: editors.data?.total ?? 0,
      },
    error: reads.find(({ error }) => error)?.error ?? null,
    isFetching: reads.some(({ isFetching }) => isFetching),
    refetch: () => Promise.all(reads.map(({ refetch }) => refetch())),
  };
}
