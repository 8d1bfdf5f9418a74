import { fakeApi, memberSession, paged, renderInSlice } from '@attestry/ui/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { CompanyContext } from '../../company/useCompany';
import AnswerPage from './AnswerPage';

const one = '/api/customer-questionnaires/:customerQuestionnaireId';
const summary = { id: 'f', name: 'Review', customerName: 'Alder Bank', counts: {}, version: 1 };
const asked = {
  ...{ id: 1, section: '', reference: 'A-1', question: 'Is it locked?', kind: 'choice' },
  ...{ allowed: ['Yes', 'No'], meanings: ['Yes', 'No'], takesAnswer: true, takesComment: true },
  ...{ answer: null, comment: null, documentIds: [], state: 'unanswered', source: null },
  version: 1,
};
const mostly = {
  ...{ id: 'known', question: 'Do you lock it?', kind: 'choice', value: 'Mostly' },
  ...{ comment: 'Not on Sundays.', source: 'library', answeredAt: '2026-01-05T00:00:00.000Z' },
};

async function open(details = {}, redrafted = []) {
  let question = { ...asked, ...details };
  const calls = fakeApi({
    [`GET ${one}`]: { ...summary, questions: [question] },
    [`POST ${one}/drafts`]: { ...summary, questions: redrafted },
    [`GET ${one}/candidates`]: {
      answers: [mostly],
      candidates: [{ questionId: 1, libraryAnswerId: 'known', likely: true }],
    },
    [`PATCH ${one}/answers`]({ body }) {
      question = { ...question, ...body.answers[0], state: 'done', version: question.version + 1 };
      return { ...summary, questions: [question] };
    },
    [`POST ${one}/assignments`]: { ...summary, questions: [] },
    'GET /api/team/members': paged(
      ['Ana', 'Bo'].map((name) => ({ id: name, name, role: 'editor' })),
    ),
  });
  const { user } = renderInSlice(
    <CompanyContext value={memberSession.vendor}>
      <AnswerPage params={{ id: 'f' }} />
    </CompanyContext>,
    { session: memberSession },
  );
  await screen.findByText(mostly.question);
  const sentTo = (path) =>
    calls.filter(({ route }) => route.endsWith(path)).map(({ body }) => body);
  const expectSaved = (answer) =>
    waitFor(() =>
      expect(sentTo('/answers').at(-1)?.answers).toEqual([
        { questionId: 1, seenVersion: expect.any(Number), seen: expect.any(Object), ...answer },
      ]),
    );
  return { user, sentTo, expectSaved };
}

test('a key answers as soon as the page opens, and only the part that changed is sent', async () => {
  const { user, expectSaved } = await open();
  await user.keyboard('2');
  await expectSaved({ answer: 'No' });
});

test('a draft made since the upload appears, and another answer says that its comment was seen', async () => {
  const draft = { ...asked, state: 'draft', answer: 'Yes', comment: 'By key.', version: 2 };
  const { user, expectSaved } = await open({}, [draft]);
  await screen.findByRole('button', { name: 'Confirm 1 Draft' });
  await user.keyboard('2');
  await expectSaved({ answer: 'No', seen: { answer: 'Yes', comment: 'By key.' } });
});

test('a Yes or No question has number keys though its cell has no list', async () => {
  const { user, expectSaved } = await open({ allowed: null, meanings: [] });
  await user.keyboard('3');
  await expectSaved({ answer: 'N/A' });
  expect(screen.getByRole('textbox', { name: 'Answer' })).toHaveValue('N/A');
});

test('taking an answer that the list lacks asks for one, and can be undone', async () => {
  const written = { answer: 'No', comment: 'Written with care.' };
  const { user, expectSaved } = await open({ ...written, state: 'done' });
  await user.keyboard('aa');
  expect(screen.getByText(/which this file does not offer/)).toHaveTextContent('“Mostly”');
  await expectSaved({ answer: null, comment: mostly.comment, libraryAnswerId: 'known' });

  await user.keyboard('z');
  await expectSaved(written);
  expect(screen.queryByText(/which this file does not offer/)).toBeNull();
});

test('the arrow keys pass a colleague without assigning to them', async () => {
  const { user, sentTo } = await open();
  await user.keyboard('x');
  act(() => screen.getByRole('button', { name: 'Assign 1 Question' }).focus());
  await user.keyboard('{ArrowDown}{ArrowDown}{Enter}');
  await waitFor(() =>
    expect(sentTo('/assignments')).toEqual([{ questionIds: [1], assigneeId: 'Bo' }]),
  );
  await waitFor(() => expect(screen.getByRole('button', { name: /Is it locked/ })).toHaveFocus());
});
