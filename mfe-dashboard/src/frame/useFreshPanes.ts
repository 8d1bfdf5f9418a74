import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';

/** A pane that was seen in the last hour opens as it was, and reads again what others may have changed. */
export function useFreshPanes() {
  const client = useQueryClient();
  useEffect(() => client.setQueryDefaults([], { staleTime: 0, gcTime: 3_600_000 }), [client]);
}
