import { firstContentId } from '@attestry/contracts/shell';
import type { SliceHost } from './host';

type Field = HTMLInputElement | HTMLSelectElement;

/** Through the prototype's setter, since React ignores a value that it has seen being set. */
function enter(field: Field, value: string) {
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** What someone has typed so far, and their focus, move to the same field of the real page. */
function carryOver(from: HTMLElement, focused: Element | null, to: HTMLElement) {
  for (const field of from.querySelectorAll<Field>('form [name]')) {
    const successor = to.querySelector<Field>(`form [name="${field.name}"]`);
    const isUntouched =
      field instanceof HTMLInputElement
        ? field.value === field.defaultValue
        : field.selectedOptions[0]?.defaultSelected;
    if (successor && !isUntouched) enter(successor, field.value);
    if (field === focused) successor?.focus({ preventScroll: true });
  }
}

/** Clears away what came in the HTML, each part in the same frame as its successor appears. */
export function replaceFirstContent({ store, outlet }: SliceHost) {
  // Before anything changes, or reading it would lay the page out again.
  let top = scrollY;
  document.getElementById(firstContentId('shell'))?.remove();
  const page = document.getElementById(firstContentId('slice'));
  if (!page) return;
  // It is about to go, so a screen reader is not set to reading it, unless someone is at work in it.
  if (!page.contains(document.activeElement)) page.setAttribute('aria-hidden', 'true');

  // A slice opens a page at its top, but this one may already have been scrolled.
  const { pathname } = location;
  const remember = () => (top = scrollY);
  addEventListener('scroll', remember, { passive: true });

  const stop = store.subscribe(({ screen }) => {
    if (screen.kind === 'nothing') return;
    stop();
    removeEventListener('scroll', remember);
    const focused = document.activeElement;
    page.remove();
    carryOver(page, focused, outlet);
    if (top > 0 && location.pathname === pathname) scrollTo(0, top);
  });
}
