import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';

/** Other people change what this slice shows, so each pane reads its data again as it opens. */
export function useFreshPanes() {
  const client = useQueryClient();
  useEffect(() => client.setQueryDefaults([], { staleTime: 0 }), [client]);
}
