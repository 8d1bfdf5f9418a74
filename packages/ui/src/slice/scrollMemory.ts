import { useEffect, useLayoutEffect } from 'react';

export const currentAddress = () => location.pathname + location.search;

const positions = new Map<string, number>();

// wouter announces each push. Following a link starts afresh; only Back and Forward restore.
addEventListener('pushState', () => positions.delete(currentAddress()));

export const opensAtTop = () => !positions.get(currentAddress());

/** Opens a new page at its top, and one returned to where it was left. */
export function useScrollMemory(shownAddress: string, shownPath: string) {
  useEffect(() => {
    const remember = () => positions.set(shownAddress, scrollY);
    // After Back, the browser scrolls the page that is about to be replaced.
    const onScroll = () => shownAddress === currentAddress() && remember();
    addEventListener('scroll', onScroll, { passive: true });
    addEventListener('pushState', remember);
    return () => {
      removeEventListener('scroll', onScroll);
      removeEventListener('pushState', remember);
    };
  }, [shownAddress]);

  useLayoutEffect(() => {
    const top = positions.get(currentAddress()) ?? 0;
    if (top !== scrollY) scrollTo(0, top);
  }, [shownPath]);
}
