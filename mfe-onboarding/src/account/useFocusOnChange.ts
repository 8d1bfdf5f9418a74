import { focusPage } from '@attestry/ui';
import { useEffect, useRef } from 'react';

/** Treats a new screen at the same address as a new page: back to the top, focus on its heading. */
export function useFocusOnChange(screen: string) {
  const shown = useRef(screen);

  useEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    scrollTo(0, 0);
    focusPage({ preventScroll: true });
  }, [screen]);
}
