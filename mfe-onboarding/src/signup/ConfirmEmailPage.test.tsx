import { fakeApi, refuse, renderInSlice } from '@attestry/ui/testing';
import { act, screen } from '@testing-library/react';
import ConfirmEmailPage from './ConfirmEmailPage';

const person = { email: 'sam@acme.test', firstName: 'Sam' };

async function confirm(path, reply) {
  fakeApi({
    'GET /api/auth/verify-token/:signupToken': person,
    'POST /api/auth/confirm-email': reply,
  });
  const view = renderInSlice(<ConfirmEmailPage />, { path });
  await view.user.type(await screen.findByLabelText('Password'), 'Herons at 6!');
  await view.user.type(screen.getByLabelText('Confirm password'), 'Herons at 6!{Enter}');
  return view;
}

afterEach(() => jest.useRealTimers());

test.each([
  ['', '/dashboard/acme'],
  ['&assessment=a-token', '/assessment/a-token'],
  ['&assessment=../admin', '/dashboard/acme'],
])('with "%s", success leads to %s after two seconds', async (query, destination) => {
  jest.useFakeTimers();
  const { shell } = await confirm(`/confirm-email?token=t${query}`, { uniqueId: 'acme' });
  await screen.findByRole('heading', { name: 'Your Account Is Ready' });

  act(() => jest.advanceTimersByTime(1800));
  expect(shell.navigate).not.toHaveBeenCalled();
  act(() => jest.advanceTimersByTime(200));
  expect(shell.navigate).toHaveBeenCalledWith(destination, { replace: true });
});

test('a failed confirmation says why and keeps the password', async () => {
  await confirm('/confirm-email?token=t', refuse(503, 'Try again shortly.'));

  expect(await screen.findByRole('alert')).toHaveTextContent(
    /Confirmation failed.*Try again shortly/,
  );
  expect(screen.getByLabelText('Password')).toHaveValue('Herons at 6!');
});

test('an outage is not called an invalid link', async () => {
  const replies = [refuse(503, 'Try again shortly.'), person];
  fakeApi({ 'GET /api/auth/verify-token/:signupToken': () => replies.shift() });
  const { user } = renderInSlice(<ConfirmEmailPage />, { path: '/confirm-email?token=t' });

  await user.click(await screen.findByRole('button', { name: 'Retry' }));
  expect(await screen.findByRole('heading', { name: 'Create Your Password' })).toBeVisible();
});
