import { sliceForPath, sliceNames, type ShellApi, type SliceName } from '@attestry/contracts/shell';
import { focusPage } from '@attestry/ui';
import {
  addErrorHandler,
  registerApplication,
  start,
  triggerAppChange,
  type LifeCycles,
} from 'single-spa';
import { createStore } from 'zustand/vanilla';
import { IncompatibleSliceError, type Loader } from './loader';

export type FailureReason = 'down' | 'stuck' | 'incompatible';

/** What fills the page. */
export type Screen =
  | { kind: 'nothing' }
  | { kind: 'not-found' }
  | { kind: 'slice'; name: SliceName }
  | { kind: 'failure'; name: SliceName; reason: FailureReason };

export const patienceMs = 10_000;

/**
 * Decides what is on screen. A slice is loaded before single-spa hears of it, because a hung load
 * there would block all navigation. The slice being left stays until the next has drawn something.
 */
export function createSliceHost(shell: ShellApi, loader: Loader) {
  const store = createStore<{ screen: Screen; isWaiting: boolean }>(() => ({
    screen: { kind: 'nothing' },
    isWaiting: false,
  }));
  const outlet = document.createElement('div');
  const containers = new Map<SliceName, HTMLElement>();
  const loaded = new Map<SliceName, LifeCycles>();
  const broken = new Set<SliceName>();
  let wanted: SliceName | undefined | null = null;
  let deadline: ReturnType<typeof setTimeout> | undefined;

  function isShown(name: SliceName) {
    const { screen } = store.getState();
    return screen.kind === 'slice' && screen.name === name;
  }

  function show(screen: Screen) {
    const isFirst = store.getState().screen.kind === 'nothing';
    clearTimeout(deadline);
    store.setState({ screen, isWaiting: false });
    containers.forEach((container, name) => (container.hidden = !isShown(name)));
    if (screen.kind !== 'slice') scrollTo(0, 0);

    // A dialog in the slice being left holds on to focus until that slice has unmounted.
    void Promise.resolve(triggerAppChange()).then(() => {
      if (!isFirst && document.activeElement === document.body) focusPage({ preventScroll: true });
    });
  }

  function fail(name: SliceName, reason: FailureReason) {
    if (wanted === name) show({ kind: 'failure', name, reason });
  }

  function showIfDrawn(name: SliceName) {
    if (wanted === name && containers.get(name)?.hasChildNodes()) {
      if (!isShown(name) || store.getState().isWaiting) show({ kind: 'slice', name });
    }
  }

  async function open(name: SliceName) {
    if (broken.has(name)) return fail(name, 'stuck');
    store.setState({ isWaiting: true });
    deadline = setTimeout(() => fail(name, 'stuck'), patienceMs);
    containers.get(name)?.removeAttribute('hidden');
    loader.prefetch(name, location.pathname);
    if (loaded.has(name)) return showIfDrawn(name);

    try {
      loaded.set(name, await loader.load(name));
      void triggerAppChange();
    } catch (error) {
      console.error(error);
      fail(name, error instanceof IncompatibleSliceError ? 'incompatible' : 'down');
    }
  }

  function followAddress() {
    const name = sliceForPath(location.pathname);
    if (name === wanted) return;
    wanted = name;
    clearTimeout(deadline);
    if (name) void open(name);
    else show({ kind: 'not-found' });
  }

  function register(name: SliceName) {
    const container = outlet.appendChild(document.createElement('div'));
    container.dataset.slice = name;
    containers.set(name, container);
    // Observers run before the browser paints, so the two slices are never seen together.
    new MutationObserver(() => showIfDrawn(name)).observe(container, { childList: true });

    registerApplication({
      name,
      app: async () => loaded.get(name) ?? loader.load(name),
      activeWhen: ({ pathname }) =>
        isShown(name) || (sliceForPath(pathname) === name && loaded.has(name)),
      customProps: { shell, domElement: container },
    });
  }

  return {
    store,
    outlet,

    start() {
      sliceNames.forEach(register);
      addErrorHandler((error) => {
        console.error(error);
        const name = error.appOrParcelName as SliceName;
        broken.add(name);
        fail(name, 'stuck');
      });
      addEventListener('single-spa:before-routing-event', followAddress);
      followAddress();
      start();
    },
  };
}

export type SliceHost = ReturnType<typeof createSliceHost>;
