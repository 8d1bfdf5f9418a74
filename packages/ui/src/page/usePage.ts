import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { useHost } from './shell';

/** Puts focus on the page's heading, unless it is already somewhere in the page. */
export function focusPage(options?: FocusOptions) {
  const main = [...document.querySelectorAll('main')].find((each) => !each.closest('[hidden]'));
  if (!main || main.contains(document.activeElement)) return;
  const target = main.querySelector('h1') ?? main;
  target.tabIndex = -1;
  target.focus(options);
}

let hasMoved = false;

/** On the page that the browser itself loaded, focus stays at the top, before the skip link. */
function isFirstPage() {
  const [load] = performance.getEntriesByType?.('navigation') ?? [];
  hasMoved ||= !load || new URL(load.name).pathname !== location.pathname;
  return !hasMoved;
}

/** Call once in each page: sets the title and, after a route change, moves focus to the page. */
export function usePage(title: string) {
  const [path] = useLocation();
  const site = useHost()?.name ?? 'Attestry';

  useEffect(() => {
    document.title = title === site ? title : `${title} · ${site}`;
  }, [title, site]);

  useEffect(() => {
    if (!isFirstPage()) focusPage({ preventScroll: true });
  }, [path]);
}
