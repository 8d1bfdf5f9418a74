import type { Session, ShellApi } from '@attestry/contracts/shell';
import { createContext, useContext, useSyncExternalStore } from 'react';

export const ShellContext = createContext<ShellApi | null>(null);

export function useShell(): ShellApi {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('useShell needs createSlice, or renderInSlice in a test');
  return shell;
}

/** The company that a closed installation belongs to. An open one has none. */
export const useHost = () => useContext(ShellContext)?.site.host;

/** Who is signed in, or null. It is known from the first render. */
export function useSession(): Session | null {
  const { onSessionChange, getSession } = useShell();
  return useSyncExternalStore(onSessionChange, getSession, getSession);
}
