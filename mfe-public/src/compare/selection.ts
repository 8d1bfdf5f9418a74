import { apiQuery } from '@attestry/ui';
import { useQueries } from '@tanstack/react-query';

export const maxCompared = 4;

/** The companies named in the URL, as `a,b,c`. Repeats and anything that is no id are dropped. */
export const parseSelection = (text: string): string[] =>
  [...new Set(text.split(','))].filter((id) => /^[\w-]{1,64}$/.test(id)).slice(0, maxCompared);

export const comparePath = (uniqueIds: readonly string[]) =>
  `/compare?vendors=${uniqueIds.join(',')}`;

/** Reads each profile without counting a view of it. */
export function useComparedProfiles(uniqueIds: readonly string[]) {
  const queries = useQueries({
    queries: uniqueIds.map((uniqueId) =>
      apiQuery('GET /api/vendors/:uniqueId', {
        params: { uniqueId },
        query: { countView: 'false' },
      }),
    ),
  });
  return uniqueIds.flatMap((uniqueId, index) => {
    const query = queries[index];
    return query ? [{ uniqueId, query }] : [];
  });
}
