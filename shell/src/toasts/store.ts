import type { Toast } from '@attestry/contracts/shell';
import { createStore } from 'zustand/vanilla';

export interface ShownToast extends Toast {
  id: number;
  open: boolean;
}

const removalDelayMs = 3000;
let lastId = 0;

/** One toast at a time: a new one replaces the last. */
export const toastStore = createStore<{ toast?: ShownToast }>(() => ({}));

export function showToast(toast: Toast) {
  toastStore.setState({ toast: { ...toast, id: ++lastId, open: true } });
}

export function dismissToast(id: number) {
  const { toast } = toastStore.getState();
  if (toast?.id !== id) return;
  toastStore.setState({ toast: { ...toast, open: false } });
  setTimeout(() => {
    if (lastId === id) toastStore.setState({ toast: undefined });
  }, removalDelayMs);
}
