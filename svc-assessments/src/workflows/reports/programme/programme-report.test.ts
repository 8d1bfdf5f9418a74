import { writeDate } from '@attestry/contracts';
import { days } from '@attestry/service-kit';
import { ok } from '@attestry/service-kit/testing';
import { publish, sectionOf } from '../../../testing/own-questionnaires';
import { pagesOf } from '../../../testing/pdf';
import { registerOf } from '../../../testing/register';
import { assessmentsUnderTest } from '../../../testing/world';

const { service, company, inDays, started } = assessmentsUnderTest();

test('the report has the offboardings of its period, and a late review that is under way', async () => {
  const buyer = company();
  const register = registerOf(buyer);
  const lifecycle = 'offboarded';
  const early = await register.add({ name: 'Early' });
  const late = await register.add({ name: 'Late', tier: 'high' });
  await register.add({ name: 'Listed' });
  ok(await register.edit(early.id, { lifecycle }));
  const due = inDays(1);
  const slow = await register.add({ name: 'Slow', tier: 'low', contactEmail: 'sam@slow.test' });
  ok(await register.edit(slow.id, { nextReviewDate: due }));

  service.clock.advance(days(3));
  const today = inDays(0);
  await register.send([slow]);
  ok(await register.edit(early.id, { lifecycle, notes: 'Long gone.' }));
  ok(await register.edit(late.id, { lifecycle }));
  ok(await register.import(['Name,Stage', 'Listed,Offboarded', 'Historic,Offboarded']));

  const report = await buyer.call('GET /api/suppliers/report', { query: { since: today } });
  const text = pagesOf(report.bytes).join(' ').replace(/\s+/g, ' ');
  expect(text).toContain('Reviews due 1, of which 1 under way');
  expect(text).toMatch(new RegExp(`Slow Low Review due \\([a-z ]+\\) ${writeDate(due)}`));
  expect(text).toContain('Suppliers added 0');
  expect(text).toContain('Suppliers offboarded 2');
  expect(text).toContain(`Late High ${writeDate(today)} Listed`);
  expect(text).not.toMatch(/\d{4}-\d\d-\d\d/);
  expect(text).not.toMatch(/Early|Historic/);
});

test('a good grade does not hide a failed must-pass question, whatever the tier', async () => {
  const buyer = company();
  const questionnaireId = await publish(buyer, sectionOf({ mustPass: true }, { weight: 19 }));
  for (const [targetCompanyName, answer] of [
    ['Failing', 'No'],
    ['Passing', 'Yes'],
  ]) {
    const { asSupplier } = await started({ buyer, questionnaireId, targetCompanyName });
    ok(await asSupplier.complete({ responses: { main: { 1: answer, 2: 'Yes' } } }));
  }

  const report = await buyer.call('GET /api/suppliers/report');
  const text = pagesOf(report.bytes).join(' ').replace(/\s+/g, ' ');
  const [standing, changes] = text.split('What changed');
  const failing = `Failing No tier ${writeDate(inDays(0))} Must-pass failed A To review`;
  expect(standing).toContain(failing);
  expect(standing).not.toContain('Passing');
  expect(changes).toContain(failing);
  expect(changes).toContain(`Passing No tier ${writeDate(inDays(0))} A To review`);
});
