import { fakeApi, memberSession, paged, refuse, renderInSlice } from '@attestry/ui/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import { RequireCompany } from '../../frame/RequireCompany';
import AssessmentPage from '../AssessmentPage';
import { questionnaire, savedAnswer, startedAssessment } from '../testing/fixtures';
import { retryMs, typingPauseMs } from './autosave';
import { useInDoubtStore, useUnsavedStore } from './unsaved';

beforeEach(() => {
  jest.useFakeTimers();
  useUnsavedStore.setState({}, true);
});
afterEach(() => jest.useRealTimers());

/** Merges and trims as the service does. `interfere` may delay, refuse or lose a save. */
function serve(assessment = startedAssessment()) {
  const server = { assessment, saves: [], submissions: 0, interfere: undefined };

  function change(id, parts) {
    const { answers } = server.assessment;
    const before = answers.find(({ questionId }) => questionId === +id) ?? savedAnswer(+id);
    const others = answers.filter((answer) => answer !== before);
    server.assessment = { ...server.assessment, answers: [...others, { ...before, ...parts }] };
  }

  function clashOf({ comments, seen }) {
    const [id] =
      Object.entries(comments).find(([id, text]) => {
        const stored = server.assessment.answers.find(({ questionId }) => questionId === +id);
        return stored && ![seen[id].comment, text.trim() || null].includes(stored.comment);
      }) ?? [];
    const fields = { [`seen.${id}`]: 'You have changed this answer in another tab.' };
    return id && refuse(409, 'Changed', { code: 'changed_elsewhere', fields });
  }

  fakeApi({
    'GET /api/questionnaires/:id': questionnaire,
    'GET /api/vendors/:id/documents': () => paged([]),
    'GET /api/risk-assessments/:id': () => server.assessment,
    'PATCH /api/risk-assessments/:id/complete': () => {
      server.submissions++;
      return { ...server.assessment, status: 'completed', actions: [] };
    },
    'PATCH /api/risk-assessments/:id/progress': async ({ body }) => {
      server.saves.push(body);
      const refusal = await server.interfere?.(body);
      if (refusal) return refusal;
      const clash = clashOf(body);
      if (clash) return clash;
      for (const [id, value] of Object.values(body.responses).flatMap(Object.entries)) {
        change(id, { value });
      }
      for (const [id, text] of Object.entries(body.comments)) {
        change(id, { comment: text.trim() || null });
      }
      return (await server.afterSaving?.()) ?? server.assessment;
    },
  });
  return server;
}

async function open(search = 'view=all&at=1') {
  const view = renderInSlice(
    <RequireCompany>
      <AssessmentPage params={{ id: 'a1' }} />
    </RequireCompany>,
    { path: `/risk-assessment/a1?${search}`, session: memberSession },
  );
  await screen.findByRole('region', { name: 'Your progress' });
  return view;
}

const card = (id) => within(document.getElementById(`question-${id}`));
const option = (id, name) => card(id).getByRole('radio', { name });
const wait = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
const saved = () => screen.findByText('All answers saved');
const dropConnection = () => Promise.reject(new TypeError('Failed to fetch'));
const allYes = [1, 2, 3].map((id) => savedAnswer(id, 'Yes'));

async function reloadStores() {
  const stored = { ...sessionStorage };
  const stores = [useUnsavedStore, useInDoubtStore];
  for (const store of stores) store.setState({}, true);
  for (const [key, text] of Object.entries(stored)) sessionStorage.setItem(key, text);
  for (const store of stores) await store.persist.rehydrate();
}

test('a save names only what changed, and brings in what another tab has saved', async () => {
  const server = serve();
  const { user } = await open();
  server.assessment = startedAssessment({ answers: [savedAnswer(2, 'No')] });
  await user.click(option(1, 'Mostly'));
  await saved();

  expect(server.saves).toEqual([
    {
      responses: { access: { 1: 'Mostly' } },
      comments: {},
      evidence: {},
      seen: { 1: { value: null } },
      protectOwn: true,
    },
  ]);
  expect(option(2, 'No')).toBeChecked();
});

test('an answer changed during a slow save is not undone by its reply', async () => {
  const server = serve();
  server.interfere = () => new Promise((resolve) => setTimeout(resolve, 2000));
  const { user } = await open();
  await user.click(option(1, 'Yes'));
  await wait(100);
  await user.click(option(1, 'No'));
  await wait(100);
  expect(server.saves).toHaveLength(1);

  await wait(2000);
  expect(option(1, 'No')).toBeChecked();
  expect(screen.getByText('Saving…')).toBeVisible();
  await wait(2000);
  await saved();
  expect(server.assessment.answers).toEqual([savedAnswer(1, 'No')]);
});

test('a comment is saved at a pause, and keeps the space that the server trims', async () => {
  const server = serve();
  const { user } = await open();
  await user.click(card(1).getByRole('button', { name: 'Add comment' }));
  await user.keyboard('Since ');
  await wait(typingPauseMs);
  await saved();
  await user.keyboard('May');
  await wait(typingPauseMs);

  expect(server.saves.map(({ comments }) => comments[1])).toEqual(['Since ', 'Since May']);
});

test('N/A waits for its reason, and holds up no other answer', async () => {
  const server = serve();
  const { user } = await open();
  await user.click(option(3, 'Not applicable'));
  await user.click(option(1, 'Yes'));
  await screen.findByText('Add a reason to save');
  await user.type(card(3).getByRole('textbox'), 'We buy it');
  await wait(typingPauseMs);
  await saved();

  expect(server.saves).toEqual([
    {
      responses: { access: { 1: 'Yes' } },
      comments: {},
      evidence: {},
      seen: { 1: { value: null } },
      protectOwn: true,
    },
    {
      responses: { code: { 3: 'N/A' } },
      comments: { 3: 'We buy it' },
      evidence: {},
      seen: { 3: { value: null, comment: null } },
      protectOwn: true,
    },
  ]);
});

test('answers given offline outlast a reload, and are saved once a retry gets through', async () => {
  const server = serve();
  server.interfere = dropConnection;
  const { user, unmount } = await open();
  await user.click(option(2, 'Partially'));
  await screen.findByText('You are offline');
  unmount();

  await reloadStores();
  await open();
  await screen.findByText('You are offline');
  expect(option(2, 'Partially')).toBeChecked();

  server.interfere = undefined;
  await wait(retryMs);
  await saved();
  expect(server.assessment.answers).toEqual([savedAnswer(2, 'Partially')]);
});

describe('a comment', () => {
  async function typed(text, prepare) {
    const server = serve();
    const view = await open();
    prepare(server);
    await view.user.click(card(1).getByRole('button', { name: 'Add comment' }));
    await view.user.keyboard(text);
    await wait(typingPauseMs);
    return { server, ...view };
  }

  test.each([
    ['Keep This Tab’s', 'Here'],
    ['Keep the Other Tab’s', 'There'],
  ])('that another tab wrote first is shown, and %s settles it', async (choice, comment) => {
    const { server, user } = await typed('Here', (server) => {
      server.assessment = startedAssessment({ answers: [{ ...savedAnswer(1), comment: 'There' }] });
    });
    expect(await card(1).findByRole('alert')).toHaveTextContent(
      /another tab.*other tab’s commentThere/,
    );
    await user.click(card(1).getByRole('button', { name: choice }));
    await saved();
    expect(server.assessment.answers).toMatchObject([{ comment }]);
    expect(card(1).getByRole('textbox')).toHaveValue(comment);
    expect(card(1).getByRole('button', { name: 'Attach evidence' })).toHaveFocus();
  });

  test('that clashes is reached in one press from another step', async () => {
    const { user } = await typed('Here', (server) => {
      server.assessment = startedAssessment({ answers: [{ ...savedAnswer(1), comment: 'There' }] });
    });
    await user.click(screen.getByRole('button', { name: 'Continue to Documents' }));
    await user.click(await screen.findByRole('button', { name: 'Show the Reason' }));
    expect(card(1).getByRole('alert').parentElement).toHaveFocus();
  });

  test("whose reply was lost does not pass for another tab's, even after a reload", async () => {
    const { server, user, unmount } = await typed('Since', (server) => {
      server.afterSaving = dropConnection;
    });
    await screen.findByText('You are offline');
    server.interfere = dropConnection;
    await user.keyboard(' May');
    unmount();
    await wait(0);
    await reloadStores();
    server.interfere = server.afterSaving = undefined;
    await open();
    await saved();
    expect(server.assessment.answers).toMatchObject([{ comment: 'Since May' }]);
  });

  test('that was corrected offline is not refused for what it said before', async () => {
    const { server, user } = await typed('Bad #', (server) => (server.interfere = dropConnection));
    await user.keyboard('{Backspace}news');
    const fields = { 'comments.1': 'Comment contains a character that cannot be stored' };
    server.interfere = ({ comments }) => comments[1].includes('#') && refuse(400, 'No', { fields });
    await wait(retryMs);
    await saved();
    expect(server.assessment.answers).toMatchObject([{ comment: 'Bad news' }]);
  });
});

test('the page does not move on by itself from an answer that was refused', async () => {
  const fields = { 'seen.1': 'A colleague has just changed this answer.' };
  serve().interfere = () => refuse(409, 'Changed', { fields });
  const { user } = await open('at=1');
  await user.click(screen.getByRole('radio', { name: 'No' }));
  await screen.findByRole('button', { name: 'Keep Mine' });
  for (let second = 0; second < 6; second++) await wait(1000);
  expect(location.search).toBe('?at=1');
  expect(screen.getByRole('timer')).toBeEmptyDOMElement();
});

test('a refused change says why at its question, keeps its text, and blocks no other', async () => {
  const server = serve();
  const fields = { 'comments.1': 'Comment contains a character that cannot be stored' };
  server.interfere = ({ comments }) => comments[1]?.includes('#') && refuse(400, 'No', { fields });
  const { user } = await open();
  await user.click(card(1).getByRole('button', { name: 'Add comment' }));
  await user.keyboard('Bad #');
  await user.click(option(2, 'Yes'));

  expect(await card(1).findByRole('alert')).toHaveTextContent(fields['comments.1']);
  await waitFor(() => expect(server.assessment.answers).toEqual([savedAnswer(2, 'Yes')]));
  await user.type(card(1).getByRole('textbox'), '{Backspace}news');
  await wait(typingPauseMs);
  await saved();
  expect(server.assessment.answers).toMatchObject([{}, { comment: 'Bad news' }]);
});

test('an assessment cancelled meanwhile says that the change was not saved', async () => {
  const server = serve();
  const { user, shell } = await open();
  server.assessment = startedAssessment({ status: 'cancelled', actions: [] });
  server.interfere = () => refuse(409, 'This assessment has been cancelled.');
  await user.click(option(1, 'Yes'));

  await screen.findByText(/no longer needs your answers/);
  await wait(2 * retryMs);
  expect(server.saves).toHaveLength(1);
  expect(shell.toast).toHaveBeenCalledWith(
    expect.objectContaining({ description: 'This assessment has been cancelled.' }),
  );
});

test('nothing is submitted while a changed answer is unsaved', async () => {
  const server = serve(startedAssessment({ answers: allYes }));
  server.interfere = () => refuse(503, 'Down for a moment.');
  const { user } = await open();
  await user.click(option(1, 'No'));
  await user.click(screen.getByRole('button', { name: 'Review' }));
  await screen.findByText(/No private or on-request file/);
  await user.click(screen.getByRole('button', { name: 'Submit Assessment' }));

  await screen.findByText(/nothing was submitted/);
  expect(server.submissions).toBe(0);
});

test('a private file cited in another tab is shown before it can be submitted', async () => {
  const server = serve(startedAssessment({ answers: allYes }));
  const { user } = await open('at=review');
  await screen.findByText(/No private or on-request file/);
  const report = { id: 'd1', title: 'Pen test', visibility: 'private', fileSize: 1 };
  server.assessment = { ...server.assessment, sharedFiles: [report] };

  await user.click(screen.getByRole('button', { name: 'Submit Assessment' }));
  await screen.findByText(/have just changed/);
  expect(screen.getByRole('list', { name: 'Files to be shared' })).toHaveTextContent('Pen test');
  expect(server.submissions).toBe(0);

  await user.click(screen.getByRole('button', { name: 'Submit Assessment' }));
  await screen.findByText('Your answers are submitted');
  expect(server.submissions).toBe(1);
});

test('Review shows a document that will not count, before anything is submitted', async () => {
  const unsuitable = { ...savedAnswer(2, 'Yes'), points: 100, backing: 'wrong_type' };
  serve(startedAssessment({ answers: [allYes[0], unsuitable, allYes[2]] }));
  await open('at=review');

  expect(screen.getByText('The evidence for 1 answer will not count')).toBeVisible();
  expect(screen.getByText('Unsuitable document').closest('li')).toHaveTextContent('Control 2?');
});
