import { ok } from '@attestry/service-kit/testing';
import { libraryOf } from '../../../testing/library';
import { assessmentsUnderTest } from '../../../testing/world';
import { teachLibrary } from '../teaching';

const { service, company } = assessmentsUnderTest();

/** Its one answer has a comment that was written for Contoso. */
async function supplierWithAnswer() {
  const supplier = company();
  const now = service.clock.now();
  const lesson = {
    question: 'Is Contoso data encrypted?',
    value: 'Yes',
    text: null,
    comment: 'In your Contoso vault.',
    documentIds: [],
    takenFromId: null,
    statedAt: now,
  };
  const [id] = await service.db.transaction((trx) =>
    teachLibrary(trx, supplier.id, 'Contoso', [lesson], now),
  );
  const words = { id, question: 'Is data encrypted?', value: 'Yes', text: null };
  return {
    id,
    library: libraryOf(supplier),
    publish: (fields, as = supplier) =>
      as.call('POST /api/answer-library/published', {
        body: { audience: 'public', answers: [{ ...words, ...fields }] },
      }),
    withdraw: () =>
      supplier.call('DELETE /api/answer-library/published/:libraryAnswerId', {
        params: { libraryAnswerId: id },
      }),
    list: async () => ok(await supplier.call('GET /api/answer-library/published')),
    events: async () =>
      (await service.published('published-answer.changed'))
        .filter(({ answerId }) => answerId === id)
        .toSorted((a, b) => a.version - b.version),
  };
}

test('only the words that the owner sends are published', async () => {
  const { publish, events } = await supplierWithAnswer();
  ok(await publish());
  expect(await events()).toMatchObject([
    { published: { question: 'Is data encrypted?', value: 'Yes', comment: null } },
  ]);
  expect(JSON.stringify(await events())).not.toContain('Contoso');

  ok(await publish({ comment: 'In your Contoso vault.' }));
  expect((await events())[1].published.comment).toBe('In your Contoso vault.');
});

test("words that the library does not say, or another company's answer, are refused", async () => {
  const { publish, events } = await supplierWithAnswer();
  expect((await publish({ value: 'No' })).status).toBe(409);
  expect((await publish({ comment: 'Something else.' })).status).toBe(409);
  expect((await publish({}, company())).status).toBe(400);
  expect(await events()).toEqual([]);
});

test('a change in the library publishes nothing, and is pointed out', async () => {
  const { id, library, publish, list, events } = await supplierWithAnswer();
  ok(await publish());
  ok(await library.change(id, { comment: 'Another comment.' }));
  expect(await list()).toMatchObject([{ outdated: false }]);

  ok(await library.change(id, { value: 'No' }));
  expect(await list()).toMatchObject([
    { value: 'Yes', outdated: true, inLibrary: { value: 'No' } },
  ]);
  expect(await events()).toHaveLength(1);
});

test('withdrawing or deleting an answer takes it off, under a version that only rises', async () => {
  const { id, library, publish, withdraw, list, events } = await supplierWithAnswer();
  ok(await publish());
  ok(await withdraw());
  ok(await publish());
  ok(await library.remove(id));

  expect((await events()).map(({ version, published }) => [version, published !== null])).toEqual([
    [1, true],
    [2, false],
    [3, true],
    [4, false],
  ]);
  expect(await list()).toEqual([]);
});
