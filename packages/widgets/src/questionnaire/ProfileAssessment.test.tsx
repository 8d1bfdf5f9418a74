import { renderInSlice } from '@attestry/ui/testing';
import { act, screen } from '@testing-library/react';
import { useState } from 'react';
import { questionnaire } from '../testing/questionnaire';
import { ProfileAssessment } from './ProfileAssessment';

const savedAccess = {
  answers: [1, 2].map((questionId) => ({ questionId, value: 'Yes', comment: null })),
  assessments: [{ id: 'access', domainScore: 100 }],
  overallScore: null,
  letterGrade: null,
};

function setUp({ saved, draft: firstDraft = {} } = {}) {
  let profile = saved ?? { answers: [], assessments: [] };
  const onComplete = jest.fn();
  const onSubmitDomain = jest.fn(async ({ domain, responses, comments }) => {
    const assessment = { id: domain.toLowerCase(), domainScore: 88 };
    const answers = Object.entries(responses).map(([id, value]) => ({
      questionId: Number(id),
      value,
      comment: comments[id] || null,
    }));
    profile = {
      answers: [...profile.answers, ...answers],
      assessments: [...profile.assessments, assessment],
      overallScore: 88,
      letterGrade: 'A',
    };
    return { assessment, profile };
  });

  function Wizard() {
    const [draft, onDraftChange] = useState(firstDraft);
    const props = { questionnaire, saved, draft, onDraftChange, onSubmitDomain, onComplete };
    return <ProfileAssessment {...props} />;
  }
  return { ...renderInSlice(<Wizard />), onSubmitDomain, onComplete };
}

const button = (name) => screen.getByRole('button', { name });
const radio = (name) => screen.getByRole('radio', { name });
const asked = () => screen.getByRole('heading', { level: 2 }).textContent;

async function wait(seconds) {
  for (let i = 0; i < seconds; i++) await act(() => jest.advanceTimersByTimeAsync(1000));
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('cannot go back from the first question, or on without an answer', async () => {
  const { user } = setUp();

  await user.keyboard('{ArrowRight}');

  expect(asked()).toBe('Control 1?');
  expect(button('Previous')).toBeDisabled();
  expect(button('Next')).toBeDisabled();
  expect(radio('Mostly')).toHaveAccessibleDescription('Means Mostly Mostly for 1 75 pts');
});

test('moves on three seconds after an answer, and focuses the new question', async () => {
  const { user } = setUp();

  await user.click(radio('Mostly'));
  await wait(2);
  expect(asked()).toBe('Control 1?');
  await wait(1);

  expect(screen.getByRole('heading', { name: 'Control 2?' })).toHaveFocus();
  expect(screen.getByText('1 of 4 answered')).toBeVisible();
});

test('the countdown waits while a comment is open, where digits are only text', async () => {
  const { user } = setUp();
  await user.click(radio('Yes'));
  await user.click(button('Add comment'));
  await user.keyboard('Since 2024');
  await wait(5);

  expect(screen.getByRole('textbox')).toHaveValue('Since 2024');
  expect(radio('Yes')).toBeChecked();

  await user.click(button('Remove comment'));
  await wait(3);
  expect(asked()).toBe('Control 2?');
});

test('opening the guidance stops the countdown', async () => {
  const { user } = setUp();
  await user.click(radio('Yes'));

  await user.click(screen.getByText('What would an assessor look for?'));
  await wait(5);

  expect(asked()).toBe('Control 1?');
});

test('turning auto-advance off is remembered', async () => {
  const first = setUp();
  await first.user.click(screen.getByRole('checkbox', { name: 'Move on automatically' }));
  first.unmount();

  const { user } = setUp();
  await user.click(radio('Yes'));
  await wait(5);

  expect(asked()).toBe('Control 1?');
});

test('keys answer and move, and the last question of a domain submits it', async () => {
  const { user, shell, onSubmitDomain } = setUp();

  await user.keyboard('2{ArrowRight}4{ArrowLeft}');
  expect(radio('Mostly')).toBeChecked();
  await wait(5);
  expect(asked()).toBe('Control 1?');

  await user.keyboard('{ArrowRight}');
  await user.click(button('Complete Domain'));

  expect(onSubmitDomain.mock.calls).toEqual([
    [{ domain: 'Access', responses: { 1: 'Mostly', 2: 'No' }, comments: { 1: '', 2: '' } }],
  ]);
  expect(shell.toast).toHaveBeenCalledWith({
    title: 'Domain Assessment Complete!',
    description: 'Access: 88%',
  });
  expect(button('Access Complete · 88%')).toBeVisible();
  expect(asked()).toBe('Control 3?');
});

test('N/A is offered only where allowed, and needs its reason', async () => {
  const { user, onSubmitDomain } = setUp();
  expect(screen.queryByRole('radio', { name: 'Not applicable' })).toBeNull();
  await user.keyboard('1{ArrowRight}');

  await user.click(radio('Not applicable'));
  expect(button('Complete Domain')).toBeDisabled();
  await user.type(screen.getByLabelText('Why does this not apply?'), 'Sole trader');
  await user.click(button('Complete Domain'));

  expect(onSubmitDomain.mock.calls[0][0]).toMatchObject({
    responses: { 2: 'N/A' },
    comments: { 2: 'Sole trader' },
  });
});

test('resumes at the first open question, and never submits the last domain by itself', async () => {
  const draft = { 3: { value: 'No' } };
  const { user, onSubmitDomain, onComplete } = setUp({ saved: savedAccess, draft });
  expect(asked()).toBe('Control 4?');

  await user.keyboard('1{ArrowRight}');
  await wait(5);
  expect(onSubmitDomain).not.toHaveBeenCalled();

  await user.click(button('Complete Domain'));
  expect(screen.getByText('All security domains have been evaluated.')).toBeVisible();
  expect(onComplete).toHaveBeenCalledTimes(1);
});

test('a failed submit says so and keeps the answers', async () => {
  const { user, shell, onSubmitDomain } = setUp();
  onSubmitDomain.mockRejectedValueOnce(new Error('Down'));

  await user.keyboard('1{ArrowRight}3{ArrowRight}');

  expect(shell.toast).toHaveBeenCalledWith({
    title: 'Error',
    description: 'Failed to submit assessment. Please try again.',
    variant: 'destructive',
  });
  expect(radio('Partially')).toBeChecked();
});

test('a changed answer reopens its domain until that is submitted again', async () => {
  const { user } = setUp({ saved: savedAccess });

  await user.click(button('Access Complete · 100%'));
  await user.click(radio('No'));

  expect(button('Access In Progress')).toBeVisible();
});
