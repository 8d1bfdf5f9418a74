import { writeDate } from '@attestry/contracts';
import { parseSpreadsheet } from '@attestry/office';
import { ok } from '@attestry/service-kit/testing';
import { parse } from 'csv-parse/sync';
import { questionsOf, securityAssessment } from '../../questionnaires/definitions/catalog';
import { evidenceIn } from '../../testing/evidence';
import { libraryOf } from '../../testing/library';
import { pagesOf } from '../../testing/pdf';
import { reviewing } from '../../testing/reviewing';
import { assessmentsUnderTest, responsesOf } from '../../testing/world';

const world = assessmentsUnderTest();
const { service, company, started, completed, eventsAbout, inDays } = world;
const { upload, answerProfile } = evidenceIn(world);
const [{ question }] = questionsOf(securityAssessment);
const allYes = () => 'Yes';

test('a correction reaches the chosen customer alone, and what was submitted stays', async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  await answerProfile(supplier, allYes);
  const otter = company({ companyName: 'Otter Bank' });
  const lastYears = await completed(allYes, { supplier, buyer: otter });
  const told = await completed(allYes, { supplier, buyer: otter });
  const untold = await completed(allYes, { supplier, buyer: company({ companyName: 'Heron' }) });
  const submitted = ok(await told.asBuyer.read());

  const { id } = await library.find(question);
  const changed = ok(await library.change(id, { value: 'Partially', comment: 'Heron noticed.' }));
  expect(changed).toMatchObject({ source: 'library', profileValue: 'Yes', profileQuestionId: 1 });
  expect(
    changed.holders.map((it) => [it.customer, it.assessmentId, it.value, it.differs]).sort(),
  ).toEqual([
    ['Heron', untold.id, 'Yes', true],
    ['Otter Bank', told.id, 'Yes', true],
  ]);
  expect(await eventsAbout(told.id, 'review.amended')).toEqual([]);

  const correction = { assessmentIds: [told.id], note: 'Two systems lack it.' };
  const stale = { ...correction, seen: { value: 'No', text: null } };
  expect((await library.amend(id, stale)).status).toBe(409);
  expect((await library.amend(id, { assessmentIds: [told.id, lastYears.id] })).status).toBe(400);
  expect((await libraryOf(otter).amend(id, correction)).status).toBe(404);
  (await Promise.all([library.amend(id, correction), library.amend(id, correction)])).forEach(
    (it) => ok(it),
  );

  const events = await eventsAbout(told.id, 'review.amended');
  expect(events).toMatchObject([{ question, answer: { from: 'Yes', to: 'Partially' } }]);
  expect(await library.list({ held: 'differently' })).toMatchObject([{ id, differingCount: 1 }]);
  expect(ok(await told.asBuyer.read())).toEqual(submitted);
  expect(ok(await reviewing(untold.buyer, untold.id).read()).amendments).toEqual([]);

  const review = reviewing(otter, told.id);
  const { amendments } = ok(await review.read());
  expect(amendments).toMatchObject([
    { questionId: 1, revision: 1, before: { value: 'Yes' }, after: { value: 'Partially' } },
  ]);
  expect(ok(await reviewing(supplier, told.id).read()).amendments).toEqual(amendments);

  const file = async (format) => (await review.export({ format })).bytes;
  const [row] = parse(await file('csv'), { bom: true, columns: true });
  expect(row).toMatchObject({ Answer: 'Yes', 'Amended to': 'Partially' });
  expect(row['Amended on']).toContain(inDays(0));
  const sheets = parseSpreadsheet(await file('xlsx'));
  expect(sheets.find(({ name }) => name === 'Amendments').rows[1].cells).toContain(correction.note);
  const report = pagesOf(await file('pdf')).join('\n');
  expect(report).toContain(`Amended ${writeDate(inDays(0))}`);
  expect(report).toContain('Since amended by the supplier: answer 1.');
  expect(JSON.stringify([events, amendments, sheets, report])).not.toContain('Heron');
}, 60_000);

test('an old draft does not undo a correction, and a new revision replaces what is held', async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  await answerProfile(supplier, allYes);
  const { id: assessmentId, buyer, asSupplier } = await started({ supplier });
  ok(await asSupplier.save({ responses: responsesOf(allYes) }));

  service.clock.advance(1000);
  const { id } = await library.find(question);
  ok(await library.change(id, { value: 'No' }));
  ok(await asSupplier.complete({}));
  expect(ok(await library.read(id))).toMatchObject({ value: 'No', holders: [{ differs: true }] });

  ok(await library.amend(id, { assessmentIds: [assessmentId] }));
  ok(await reviewing(buyer, assessmentId).giveBack({ message: 'Fix it', dueDate: inDays(7) }));
  ok(await asSupplier.complete({ responses: responsesOf((at) => at === 1 && 'Mostly') }));
  expect(ok(await library.read(id))).toMatchObject({
    value: 'Mostly',
    holders: [{ value: 'Mostly', differs: false }],
  });
});

test('a change is checked, and a comment stays one customer’s until it is freed', async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  const first = await started({ supplier, buyer: company({ companyName: 'Otter Bank' }) });
  ok(
    await first.asSupplier.complete({
      responses: responsesOf(allYes),
      comments: { 1: '100% Zoë' },
    }),
  );
  const [{ id }, ...others] = await library.list({ search: 'zoe 100%' });
  expect(others).toEqual([]);
  expect(await library.list({ source: 'profile' })).toEqual([]);
  expect(await libraryOf(first.buyer).list()).toEqual([]);

  const attached = await upload(supplier, { assessmentId: first.id });
  const strangers = await upload(company());
  for (const refused of [
    { text: 'Free text' },
    { value: 'N/A', comment: '' },
    { documentIds: [attached.id] },
    { documentIds: [strangers.id] },
  ]) {
    expect((await library.change(id, refused)).status).toBe(400);
  }
  expect(ok(await library.change(id, { comment: 'Reworded' })).commentFor).toBe('Otter Bank');
  expect(ok(await library.change(id, { commentForAnyone: true })).commentFor).toBeNull();
});

test('a deleted answer is not offered again, and its customer keeps what was sent', async () => {
  const supplier = company();
  const library = libraryOf(supplier);
  const first = await completed(allYes, { supplier });
  const { id } = await library.find(question);
  ok(await library.change(id, { value: 'No' }));
  ok(await library.amend(id, { assessmentIds: [first.id] }));
  const submitted = ok(await first.asBuyer.read());

  expect((await libraryOf(first.buyer).remove(id)).status).toBe(404);
  ok(await library.remove(id));
  expect((await library.read(id)).status).toBe(404);

  const second = await started({ supplier });
  const { matches } = ok(await library.offers(second.id));
  expect(matches).toHaveLength(34);
  expect(matches.map(({ questionId }) => questionId)).not.toContain(1);
  expect(ok(await first.asBuyer.read())).toEqual(submitted);
  expect(ok(await reviewing(first.buyer, first.id).read()).amendments).toHaveLength(1);
});
