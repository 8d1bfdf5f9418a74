import type { ShellApi } from '@attestry/contracts/shell';
import { useShell } from '@attestry/ui';
import { useLocation } from 'wouter';

/** Tells, after slow work, whether the person is still on the page where it began. */
export function useIsStillHere() {
  const [path] = useLocation();
  return () => encodeURI(path) === location.pathname;
}

/** Navigates once slow work is done, unless the person has gone to another page meanwhile. */
export function useLeadOn(): ShellApi['navigate'] {
  const { navigate } = useShell();
  const isStillHere = useIsStillHere();
  return (...destination) => {
    if (isStillHere()) navigate(...destination);
  };
}
