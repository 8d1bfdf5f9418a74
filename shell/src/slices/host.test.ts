import { waitFor } from '@testing-library/react';
import { createSliceHost, patienceMs } from './host';
import { IncompatibleSliceError } from './loader';

// single-spa keeps one registry for the page, so these tests share one host and run in order.
const shell = { version: 1 };
const mountedWith = {};
let drawOnboarding;

const slice = (name, draw) => ({
  bootstrap: async () => {},
  async mount(props) {
    mountedWith[name] = props.shell;
    draw(() => props.domElement.append(name));
  },
  unmount: async ({ domElement }) => domElement.replaceChildren(),
});

const loads = {
  public: async () => slice('public', (draw) => draw()),
  onboarding: async () => slice('onboarding', (draw) => (drawOnboarding = draw)),
  dashboard: () => new Promise(() => {}),
  admin: () => Promise.reject(new IncompatibleSliceError()),
};

const host = createSliceHost(shell, { prefetch() {}, load: (name) => loads[name]() });
const go = (path) => history.pushState(null, '', path);
const visibleText = () =>
  [...host.outlet.querySelectorAll(':scope > :not([hidden])')].map((e) => e.textContent).join('');
const expectScreen = (screen) =>
  waitFor(() => expect(host.store.getState().screen).toEqual(screen));

beforeAll(() => {
  jest.useFakeTimers();
  jest.spyOn(console, 'error').mockImplementation(() => {});
  host.start();
});

beforeEach(async () => {
  go('/');
  await expectScreen({ kind: 'slice', name: 'public' });
});

test("mounts the address's slice with the shell's API", () => {
  expect(visibleText()).toBe('public');
  expect(mountedWith).toEqual({ public: shell });
});

test('the slice being left stays until the next has drawn, and is then unmounted', async () => {
  go('/signin');
  await waitFor(() => expect(drawOnboarding).toBeDefined());
  expect(visibleText()).toBe('public');

  drawOnboarding();
  await Promise.resolve();
  expect(visibleText()).toBe('onboarding');
  await waitFor(() => expect(host.outlet.textContent).toBe('onboarding'));
});

test('a hung slice is given up on', async () => {
  go('/dashboard');
  await jest.advanceTimersByTimeAsync(patienceMs + 100);

  await expectScreen({ kind: 'failure', name: 'dashboard', reason: 'stuck' });
  expect(visibleText()).toBe('');
});

test('a hung slice blocks no navigation, and does not fail the page moved on to', async () => {
  go('/dashboard');
  await waitFor(() => expect(host.store.getState().isWaiting).toBe(true));
  go('/search');
  await jest.advanceTimersByTimeAsync(patienceMs + 100);

  expect(host.store.getState()).toEqual({
    screen: { kind: 'slice', name: 'public' },
    isWaiting: false,
  });
});

test('a slice built for another shell is not mounted', async () => {
  go('/admin');
  await expectScreen({ kind: 'failure', name: 'admin', reason: 'incompatible' });
});

test('an address that no slice owns is not found', async () => {
  go('/administrator');
  await expectScreen({ kind: 'not-found' });
});
