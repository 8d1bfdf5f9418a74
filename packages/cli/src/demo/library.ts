import type { Stage } from './stage';

/**
 * The supplier corrects an answer and tells the buyer alone, so that another customer is left for a
 * visitor to tell. The buyer's unanswered request shows the prefill.
 */
export async function correctAnAnswer(stage: Stage) {
  const [{ client }, buyer] = [await stage.company('supplier'), await stage.company('buyer')];
  const { items } = await client.call('GET /api/answer-library', { query: { search: 'backup' } });
  const params = { libraryAnswerId: items.find(({ value }) => value === 'Yes')?.id ?? '' };

  const { holders } = await client.call('PATCH /api/answer-library/:libraryAnswerId', {
    params,
    body: { value: 'Mostly', comment: 'Our newest region follows next quarter.' },
  });
  await client.call('POST /api/answer-library/:libraryAnswerId/amendments', {
    params,
    body: {
      assessmentIds: holders
        .filter(({ customer }) => customer === buyer.companyName)
        .map(({ assessmentId }) => assessmentId),
      note: 'An internal audit found that our newest region is not covered yet. It will be next quarter.',
    },
  });
}
