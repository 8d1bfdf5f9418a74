import type { Session, ShellApi } from '@attestry/contracts/shell';
import { QueryClientProvider } from '@tanstack/react-query';
import { LucideProvider } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { linkSession } from '../api/failure';
import { createQueryClient } from '../api/queries';
import { ShellContext } from './shell';

const identityOf = (session: Session | null) => `${session?.account.id}/${session?.vendor?.id}`;

export function SliceProviders({ shell, children }: { shell: ShellApi; children: ReactNode }) {
  // One cache for each mount: another slice may have changed anything since the last.
  const [queryClient] = useState(() => createQueryClient(shell.takeReplies?.()));

  useEffect(() => {
    let identity = identityOf(shell.getSession());
    return shell.onSessionChange(() => {
      const previous = identity;
      identity = identityOf(shell.getSession());
      if (identity === previous) return;
      void queryClient.resetQueries({ predicate: ({ meta }) => !meta?.sameForEveryone });
    });
  }, [shell, queryClient]);

  useEffect(() => {
    linkSession({
      companyId: () => shell.getSession()?.vendor?.id,
      onDoubt() {
        // If this fails too, the call's own error is already on the page.
        if (shell.getSession()) shell.refreshSession().catch(() => undefined);
      },
    });
    return () => linkSession(undefined);
  }, [shell]);

  return (
    <ShellContext value={shell}>
      <QueryClientProvider client={queryClient}>
        <LucideProvider size={16} strokeWidth={1.75}>
          {children}
        </LucideProvider>
      </QueryClientProvider>
    </ShellContext>
  );
}
