import { sliceForPath } from '@attestry/contracts/shell';
import type { Loader } from './loader';

/** Fetches a page's code when a link to it is pointed at or focused, ahead of the click. */
export function prefetchOnIntent(loader: Loader) {
  function prefetch({ target }: Event) {
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin) return;
    const name = sliceForPath(link.pathname);
    if (name) loader.prefetch(name, link.pathname);
  }

  document.addEventListener('pointerover', prefetch);
  document.addEventListener('focusin', prefetch);
}
