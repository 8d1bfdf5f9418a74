import type { Session, ShellApi } from '@attestry/contracts/shell';
import type { Query, QueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

const callerOf = (session: Session | null) => `${session?.account.id}/${session?.vendor?.id}`;
const predicate = ({ meta }: Query) => !meta?.sameForEveryone;

/**
 * Drops what was read as soon as the account or the company changes, but reads again only after
 * the next render. Until then, the reads on the page still name the last company.
 */
export function useResetForEachCaller(shell: ShellApi, client: QueryClient) {
  const [resets, setResets] = useState(0);

  useEffect(() => {
    let caller = callerOf(shell.getSession());
    return shell.onSessionChange(() => {
      const previous = caller;
      caller = callerOf(shell.getSession());
      if (caller === previous) return;
      for (const query of client.getQueryCache().findAll({ predicate })) query.reset();
      setResets((count) => count + 1);
    });
  }, [shell, client]);

  useEffect(() => {
    if (resets) void client.refetchQueries({ type: 'active', predicate }, { cancelRefetch: false });
  }, [client, resets]);
}
