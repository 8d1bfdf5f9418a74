import { fakeApi, memberSession, renderInSlice } from '@attestry/ui/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { Route } from 'wouter';
import { questionnaire, startedAssessment } from '../testing/fixtures';
import { useConfirmPrefill } from './useConfirmPrefill';

function Confirm() {
  const { mutate } = useConfirmPrefill(startedAssessment(), questionnaire);
  return <button onClick={() => mutate({})}>Confirm</button>;
}

test('someone who left while their answers were confirmed stays where they went', async () => {
  let finish;
  const reply = new Promise((resolve) => (finish = resolve));
  fakeApi({ 'POST /api/risk-assessments/:id/prefill': () => reply });
  const { user, shell } = renderInSlice(<Route path="/risk-assessment/a1" component={Confirm} />, {
    path: '/risk-assessment/a1',
    session: memberSession,
  });
  await user.click(screen.getByRole('button'));
  act(() => history.pushState(null, '', '/dashboard'));
  finish(startedAssessment());
  await waitFor(() => expect(shell.toast).toHaveBeenCalled());
  expect(location.pathname + location.search).toBe('/dashboard');
});
