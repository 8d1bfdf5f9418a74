import { useEffect, useState, type ComponentType } from 'react';
import { toastStore } from './store';

/**
 * Loads the toaster at the first press or toast: after the page has drawn, but before the lost
 * connection that it may have to report.
 */
export function Toasts() {
  const [Toaster, setToaster] = useState<ComponentType>();

  useEffect(() => {
    if (Toaster) return;
    const load = () =>
      void import(/* webpackChunkName: "toaster" */ './Toaster').then(
        (module) => setToaster(() => module.Toaster),
        // The next press or toast tries again.
        () => undefined,
      );
    const stopListening = toastStore.subscribe(load);
    addEventListener('pointerdown', load);
    addEventListener('keydown', load);
    return () => {
      stopListening();
      removeEventListener('pointerdown', load);
      removeEventListener('keydown', load);
    };
  }, [Toaster]);

  // An open dialog hides the rest of the page from screen readers, but spares live regions.
  return (
    <div aria-live="off" data-toasts data-print="hide">
      {Toaster && <Toaster />}
    </div>
  );
}
