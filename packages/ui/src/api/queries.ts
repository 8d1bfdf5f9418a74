import type { EarlyReply } from '@attestry/contracts/shell';
import {
  QueryClient,
  useQuery,
  type QueryFunctionContext,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import {
  callJson,
  type Input,
  type InputArguments,
  type Output,
  type ReadRoute,
  type UntypedCall,
} from './client';

type QueryOptions<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'>;

export function createQueryClient(replies: EarlyReply[] = []) {
  const client = new QueryClient({
    // Offline, `always` fails in plain sight where the default would wait in silence.
    defaultOptions: {
      queries: {
        retry: false,
        staleTime: Infinity,
        refetchOnMount: ({ observers }) => !observers.some(({ options }) => options.meta?.isAhead),
        refetchOnWindowFocus: false,
        networkMode: 'always',
      },
      mutations: { retry: false, networkMode: 'always' },
    },
  });

  for (const { route, params, query, reply } of replies) {
    client.setQueryData([route, query ? { query } : { params }], reply);
  }
  // They are shown at once and still asked for, since only a browser's own read counts as a view.
  void client.invalidateQueries();
  return client;
}

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const optionsFor = (route: string, input: UntypedCall = {}) => ({
  queryKey: [route, input] as const,
  async queryFn({ signal, client, queryKey }: QueryFunctionContext) {
    const { status, isInvalidated } = client.getQueryState(queryKey) ?? {};
    // What was read before is on its way to the screen, which asking again would only hold up.
    if (status === 'success' && !isInvalidated && !document.hidden) await nextPaint();
    return callJson(route, { ...input, signal });
  },
});

/** A read's key and function, for `useQueries`, `setQueryData` and the like. */
export const apiQuery = optionsFor as <R extends ReadRoute>(
  route: R,
  ...input: InputArguments<Input<R>>
) => {
  queryKey: readonly [R, object];
  queryFn: (context: QueryFunctionContext) => Promise<Output<R>>;
};

function useUntypedQuery(route: string, input?: UntypedCall, options?: QueryOptions<unknown>) {
  return useQuery({ ...optionsFor(route, input), ...options });
}

/** Reads an endpoint, cached under `[route, input]`. */
export const useApiQuery = useUntypedQuery as <R extends ReadRoute>(
  route: R,
  ...rest: InputArguments<Input<R>, [options?: QueryOptions<Output<R>>]>
) => UseQueryResult<Output<R>>;

function useUntypedReadAhead(route: string, input?: UntypedCall, { enabled = true } = {}) {
  useUntypedQuery(route, input, {
    enabled,
    meta: { isAhead: enabled },
    refetchOnMount: true,
    notifyOnChangeProps: [],
  });
}

/** Starts the read of a part that is drawn only once another read has come, which then shares it. */
export const useReadAhead = useUntypedReadAhead as <R extends ReadRoute>(
  route: R,
  ...rest: InputArguments<Input<R>, [options?: { enabled?: boolean }]>
) => void;
