import { fakeApi, refuse, renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import ReturnPage from './ReturnPage';

function comeBack(reply, attempt = { key: 'kept', next: '/risk-assessment' }) {
  sessionStorage.setItem('attestry.signOn', JSON.stringify(attempt));
  const path = '/signin/sso/return?code=c&state=s';
  history.replaceState(null, '', path);
  const calls = fakeApi({ 'POST /api/auth/sign-on/finish': reply });
  return { calls, ...renderInSlice(<ReturnPage />, { path }) };
}

test('an answer that this tab did not ask for is not handed in', async () => {
  const { calls } = comeBack({ outcome: 'signed_in' }, null);
  expect(await screen.findByRole('alert')).toHaveTextContent('not started in this tab');
  expect(calls).toEqual([]);
});

test('a provider that was down can be tried again with the same answer', async () => {
  const { calls, user } = comeBack(refuse(424, 'The sign-on provider did not answer.'));
  await user.click(await screen.findByRole('button', { name: 'Try Again' }));
  await screen.findByRole('alert');
  const body = { key: 'kept', answer: '?code=c&state=s' };
  expect(calls.map((call) => call.body)).toEqual([body, body]);
});

test('after a refusal, starting again keeps where the person was going', async () => {
  comeBack(refuse(403, 'You have not been given access.'));
  const again = await screen.findByRole('link', { name: 'Start Again' });
  expect(again).toHaveAttribute('href', '/signin/sso?next=%2Frisk-assessment');
  expect(screen.queryByRole('button', { name: 'Try Again' })).toBeNull();
});
