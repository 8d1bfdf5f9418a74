import { ok } from '@attestry/service-kit/testing';
import { assessmentsUnderTest, responsesOf } from '../../testing/world';

const { colleague, started } = assessmentsUnderTest();

const answering = (questionId, value) => responsesOf((id) => id === questionId && value);

async function twoColleagues() {
  const { id, supplier, asSupplier } = await started();
  return [asSupplier, colleague(supplier, 'editor').on(id)];
}

test("colleagues' changes to different questions, or parts of one, are all kept", async () => {
  const [sam, alex] = await twoColleagues();
  const replies = await Promise.all([
    sam.save({ responses: answering(1, 'Yes'), seen: { 1: { value: null } } }),
    alex.save({ comments: { 1: 'Since May' }, seen: { 1: { comment: null } } }),
    alex.save({ responses: answering(2, 'No'), seen: { 2: { value: null } } }),
  ]);
  replies.forEach(ok);

  expect(ok(await sam.read()).answers).toMatchObject([
    { questionId: 1, value: 'Yes', comment: 'Since May' },
    { questionId: 2, value: 'No' },
  ]);
});

test("a save over a colleague's unseen change is refused whole, until it has been seen", async () => {
  const [sam, alex] = await twoColleagues();
  ok(await sam.save({ comments: { 1: 'From Sam' } }));

  const changes = { comments: { 1: 'From Alex', 2: 'Another' } };
  const refused = await alex.save({ ...changes, seen: { 1: { comment: null } } });
  expect([refused.status, refused.body.code, Object.keys(refused.body.fields)]).toEqual([
    409,
    'changed_by_colleague',
    ['seen.1'],
  ]);
  expect(ok(await sam.read()).answers).toMatchObject([{ comment: 'From Sam' }]);

  const saved = ok(await alex.save({ ...changes, seen: { 1: { comment: 'From Sam' } } }));
  expect(saved.answers).toMatchObject([{ comment: 'From Alex' }, { comment: 'Another' }]);
});

test('agreeing with a colleague, or replacing a save of your own, is no conflict', async () => {
  const [sam, alex] = await twoColleagues();
  const seen = { 1: { value: null } };
  ok(await sam.save({ responses: answering(1, 'Yes'), seen }));
  ok(await sam.save({ responses: answering(1, 'No'), seen }));
  const saved = ok(await alex.save({ responses: answering(1, 'No'), seen }));
  expect(saved.answers).toMatchObject([{ value: 'No' }]);
});

test("a save that protects its sender's own can be repeated, but replaces nothing unseen", async () => {
  const { asSupplier } = await started();
  const write = (comment, seen) =>
    asSupplier.save({ comments: { 1: comment }, seen: { 1: { comment: seen } }, protectOwn: true });
  ok(await write('First tab ', null));
  ok(await write('First tab ', null));
  const answer = { responses: answering(1, 'No'), seen: { 1: { value: null } }, protectOwn: true };
  expect(ok(await asSupplier.save(answer)).answers).toMatchObject([{ comment: 'First tab' }]);

  expect(await write('Second tab', null)).toMatchObject({
    status: 409,
    body: { code: 'changed_elsewhere', fields: { 'seen.1': expect.stringMatching(/another tab/) } },
  });
  expect(ok(await write('Second tab', 'First tab')).answers).toMatchObject([
    { value: 'No', comment: 'Second tab' },
  ]);
});
