import type { ShellApi } from '@attestry/contracts/shell';
import { useShell } from '@attestry/ui';
import { useLocation } from 'wouter';

/** Navigates once slow work is done, unless the person has gone to another page meanwhile. */
export function useLeadOn(): ShellApi['navigate'] {
  const { navigate } = useShell();
  const [path] = useLocation();
  return (...destination) => {
    if (encodeURI(path) === location.pathname) navigate(...destination);
  };
}
