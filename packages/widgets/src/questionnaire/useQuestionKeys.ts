import { useEffect, useEffectEvent, type RefObject } from 'react';

const usesKeysItself = 'textarea, select, input:not([type=radio], [type=checkbox]), [role=menu]';

/**
 * Runs an action by key while focus is in `scope`, or on nothing in particular. Anywhere else, a
 * single-key shortcut would get in the way.
 */
export function useQuestionKeys(
  scope: RefObject<HTMLElement | null>,
  actions: Record<string, (() => void) | undefined>,
) {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target, key, altKey, ctrlKey, metaKey, repeat } = event;
    const action = actions[key];
    if (!action || altKey || ctrlKey || metaKey || !(target instanceof Element)) return;

    const inScope = scope.current?.contains(target) || target.matches('body, main, h1, h2');
    if (!inScope || target.closest(usesKeysItself)) return;

    // On a radio button, Left and Right would otherwise also change the answer.
    event.preventDefault();
    if (!repeat) action();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
