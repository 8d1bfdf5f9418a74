import { useEffect, useState, type RefObject } from 'react';

/** Which sides of a sideways scroller have something out of sight. */
export function useOverflow(scroller: RefObject<HTMLElement | null>) {
  const [before, setBefore] = useState(false);
  const [after, setAfter] = useState(false);

  // After every render too: the content can grow without its box changing size.
  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const measure = () => {
      setBefore(element.scrollLeft > 1);
      setAfter(element.scrollLeft + element.clientWidth < element.scrollWidth - 1);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  });

  return { before, after };
}
