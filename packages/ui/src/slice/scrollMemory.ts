import { useEffect, useLayoutEffect } from 'react';

export const currentAddress = () => location.pathname + location.search;

const positions = new Map<string, number>();

// wouter announces each push. Following a link starts afresh; only Back and Forward restore.
addEventListener('pushState', () => positions.delete(currentAddress()));

/** Opens a new page at its top, and one returned to where it was left. */
export function useScrollMemory(shownAddress: string | null, shownPath: string | null) {
  useEffect(() => {
    const remember = () => {
      if (shownAddress === currentAddress()) positions.set(shownAddress, scrollY);
    };
    addEventListener('scroll', remember, { passive: true });
    return () => removeEventListener('scroll', remember);
  }, [shownAddress]);

  useLayoutEffect(() => {
    const top = positions.get(currentAddress()) ?? 0;
    if (shownPath !== null && top !== scrollY) scrollTo(0, top);
  }, [shownPath]);
}
