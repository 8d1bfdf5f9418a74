import { flushSync } from 'react-dom';

/** Makes a change that may remove the focused control. If it does, `refocus` finds the focus a home. */
export function keepFocus(change: () => void, refocus: () => void) {
  flushSync(change);
  if (document.activeElement === document.body) refocus();
}
