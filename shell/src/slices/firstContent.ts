import { firstContentId } from '@attestry/contracts/shell';
import type { SliceHost } from './host';

/** Clears away what came in the HTML, each part in the same frame as its successor appears. */
export function replaceFirstContent({ store }: SliceHost) {
  document.getElementById(firstContentId('shell'))?.remove();
  const page = document.getElementById(firstContentId('slice'));
  if (!page) return;

  // A slice opens a page at its top, but this one may already have been scrolled.
  const { pathname } = location;
  let top = scrollY;
  const remember = () => (top = scrollY);
  addEventListener('scroll', remember, { passive: true });

  const stop = store.subscribe(({ screen }) => {
    if (screen.kind === 'nothing') return;
    stop();
    removeEventListener('scroll', remember);
    page.remove();
    if (top > 0 && location.pathname === pathname) scrollTo(0, top);
  });
}
