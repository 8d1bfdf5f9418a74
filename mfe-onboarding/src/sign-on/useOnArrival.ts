import { useEffect, useRef } from 'react';

/** Runs once, however often the page is drawn: a provider's code must not be handed in twice. */
export function useOnArrival(run: () => void) {
  const hasRun = useRef(false);
  useEffect(() => {
    if (hasRun.current) return;
    hasRun.current = true;
    run();
  });
}
