import { fakeApi } from '@attestry/ui/testing';
import { createGridStore } from './store';

const one = '/api/customer-questionnaires/:customerQuestionnaireId';

function open(onSave = jest.fn()) {
  const stored = { id: 1, answer: null, comment: null, state: 'unanswered', version: 1 };
  const read = () => ({ id: 'f', version: stored.version, questions: [{ ...stored }] });
  const write = (comment) => Object.assign(stored, { comment, version: stored.version + 1 });
  const saves = [];
  fakeApi({
    [`GET ${one}`]: read,
    [`PATCH ${one}/answers`]({ body }) {
      const [{ comment, seen }] = body.answers;
      write(comment.trim());
      onSave(saves.push([seen.comment, comment]));
      return read();
    },
  });
  return { store: createGridStore(read()), saves, write };
}

test('what is typed during a save expects to replace what that save stored', async () => {
  const { store, saves } = open((count) => count === 1 && store.edit([1], { comment: 'By key' }));
  store.edit([1], { comment: 'By ' });
  expect(await store.flush()).toBe(true);
  expect(saves).toEqual([
    [null, 'By '],
    ['By', 'By key'],
  ]);
});

test("a save whose reply was lost is repeated first, so it does not pass for another tab's", async () => {
  const { store, saves } = open((count) => {
    if (count === 1) throw new TypeError('Failed to fetch');
  });
  store.edit([1], { comment: 'By' });
  expect(await store.flush()).toBe(false);
  store.edit([1], { comment: 'By key' });
  expect(await store.flush()).toBe(true);
  expect(saves.slice(1)).toEqual([
    [null, 'By'],
    ['By', 'By key'],
  ]);
});

test('a taking cannot be undone over what has been written elsewhere since', async () => {
  const { store, write } = open();
  store.take(1, { comment: 'From the library.' }, { unmatched: null, reversed: false });
  await store.flush();
  write('Written in another tab.');
  await store.catchUp();
  store.undoTaking(1);
  expect(store.shown(1).comment).toBe('Written in another tab.');
});
