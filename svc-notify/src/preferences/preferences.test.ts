import { consumersOf, events } from '@attestry/contracts/events';
import { mailKinds } from '@attestry/contracts/notify';
import { days, hours, newId } from '@attestry/service-kit';
import { newAddress, ok } from '@attestry/service-kit/testing';
import { notifyUnderTest } from '../testing/world';
import { kindOf } from './kinds';

const { service, exchange, mailsTo, pass } = notifyUnderTest();

const choose = (person, body) =>
  service.as(person)('PATCH /api/notifications/preferences', { body });
const subjectsTo = async ({ account }) =>
  (await mailsTo(account.email)).map(({ subject }) => subject);

test('mails about security, the team and deletion belong to no kind', () => {
  const mailed = Object.keys(events).filter((type) => consumersOf(type).includes('notify'));
  const guarded =
    /^(account|api-token|company\.(deletion|purged)|edit-request|second-factor|sign|team|verification|webhook)/;
  expect(mailed.filter((type) => guarded.test(type) && kindOf(type))).toEqual([]);
  expect(new Set(mailed.map(kindOf))).toEqual(new Set([null, ...mailKinds]));
});

test("a company's provider chooses only for an account that has no other company", async () => {
  const { supplier } = exchange();
  const never = (kind, claims) =>
    choose({ ...supplier, ...claims }, { kinds: { [kind]: 'never' } });
  const closedVendorIds = [newId()];

  const refused = await never('findings', { signedOnWith: 'company', closedVendorIds });
  expect(refused).toMatchObject({ status: 403, body: { code: 'own_sign_in_required' } });
  ok(await never('messages', { signedOnWith: 'company', closedVendorIds: [] }));
  // By password, with a company that requires its provider.
  const { kinds } = ok(await never('evidence', { closedVendorIds }));
  expect(kinds).toMatchObject({ findings: 'at_once', messages: 'never', evidence: 'never' });
});

test('never stops the mail and not the bell, and never an invitation', async () => {
  const { supplier, happen } = exchange();
  ok(await choose(supplier, { kinds: { reminders: 'never' } }));
  const { kinds } = ok(await choose(supplier, { kinds: { assessments: 'never' } }));
  expect(kinds).toMatchObject({ reminders: 'never', assessments: 'never', findings: 'at_once' });

  for (const type of ['invited', 'reminder-due', 'cancelled']) await happen(`assessment.${type}`);
  await pass(days(2));
  expect(await subjectsTo(supplier)).toEqual([expect.stringContaining('asks you to complete')]);
  expect(ok(await service.as(supplier)('GET /api/notifications'))).toHaveLength(3);
});

test("a digest comes once, at eight in its reader's morning, with text as text and no token", async () => {
  const { supplier, happen } = exchange();
  service.clock.set(new Date('2031-06-02T03:00:00Z'));
  const kinds = { reminders: 'daily', assessments: 'daily' };
  ok(await choose(supplier, { kinds, timeZone: 'Asia/Tokyo' }));
  await happen('assessment.reminder-due', { requestorCompanyName: '<b>Bank</b>' });
  await happen('assessment.cancelled');

  await pass(hours(19.5));
  expect(await subjectsTo(supplier)).toEqual([]);
  await pass(hours(1));
  await pass(days(1));

  const [digest, ...others] = await mailsTo(supplier.account.email);
  expect([digest.subject, others]).toEqual(['Your daily digest: 2 updates', []]);
  expect(digest.text).toContain('http://attestry.test/risk-assessment/a1');
  expect(digest.html).toContain('&lt;b&gt;Bank');
  expect(digest.text + digest.html).not.toContain('secret-token');
});

test('the choices follow a change of address', async () => {
  const { supplier, happen } = exchange();
  const [oldEmail, newEmail] = [supplier.account.email, newAddress()];
  ok(await choose(supplier, { kinds: { assessments: 'never' } }));
  await service.deliver('account.email-changed', { oldEmail, newEmail, accountId: newId() });
  await happen('assessment.cancelled', { targetContactEmail: newEmail });
  expect(await mailsTo(newEmail)).toEqual([]);
  expect(await mailsTo(oldEmail)).toHaveLength(1);
});

test('an unknown kind or time zone is refused', async () => {
  const { buyer } = exchange();
  for (const body of [{ kinds: { security: 'never' } }, { timeZone: 'Mars/Olympus' }])
    expect((await choose(buyer, body)).status).toBe(400);
});
