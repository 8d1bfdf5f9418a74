import { act, fireEvent, render, screen } from '@testing-library/react';
import { showToast, toastStore } from './store';
import { Toaster } from './Toaster';

const wait = (ms) => act(() => jest.advanceTimersByTime(ms));
const shown = () => screen.queryAllByRole('listitem').map((item) => item.textContent);

beforeEach(() => {
  jest.useFakeTimers();
  toastStore.setState({ toast: undefined });
  render(<Toaster />);
});
afterEach(() => jest.useRealTimers());

test.each([
  ['a confirmation', 3000, 'default'],
  ['a failure', 5000, 'destructive'],
])('%s shows for %i ms, and is removed 3 seconds after that', (_, duration, variant) => {
  act(() => showToast({ title: 'Hello', variant }));

  wait(duration - 1);
  expect(shown()).toEqual(['Hello']);
  wait(1);
  expect(shown()).toEqual([]);

  wait(2999);
  expect(toastStore.getState().toast).toBeDefined();
  wait(1);
  expect(toastStore.getState().toast).toBeUndefined();
});

test("a new toast replaces the last, and outlives the last one's removal", () => {
  act(() => showToast({ title: 'First' }));
  act(() => showToast({ title: 'Second' }));
  expect(shown()).toEqual(['Second']);

  wait(4000);
  act(() => showToast({ title: 'Third' }));
  wait(2500);
  expect(shown()).toEqual(['Third']);
});

test('F8 focuses the notifications', () => {
  act(() => showToast({ title: 'Hello' }));

  fireEvent.keyDown(document, { code: 'F8' });

  expect(screen.getByRole('list')).toHaveFocus();
});
