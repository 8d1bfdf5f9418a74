import { hours, minutes, newId, seconds } from '@attestry/service-kit';
import { eventually, ok } from '@attestry/service-kit/testing';
import { Webhook } from 'standardwebhooks';
import { startReceiver } from '../testing/receiver';
import { notifyUnderTest } from '../testing/world';

const { service, exchange, mailsTo, pass } = notifyUnderTest({ OUTBOUND_ALLOW: '127.0.0.1/32' });

const one = '/api/webhooks/:webhookId';
let cleanUps = [];

afterEach(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
  cleanUps = [];
  service.clock.set(new Date());
});

async function listen(owner, events = ['assessment.completed'], fields) {
  const receiver = await startReceiver();
  const body = { url: receiver.url, events, ...fields };
  const { id, secret } = ok(await service.as(owner)('POST /api/webhooks', { body }));
  const call = (route, input, params) =>
    service.as(owner)(route, { ...input, params: { webhookId: id, ...params } });
  cleanUps.push(() => call(`DELETE ${one}`), receiver.stop);

  return Object.assign(receiver, {
    secret,
    call,
    log: async () => ok(await call(`GET ${one}/deliveries`)),
    read: async () => ok(await call('GET /api/webhooks')).find((it) => it.id === id),
    heard: () => receiver.calls.map((it) => JSON.parse(it.body)),
  });
}

test('each party gets one signed delivery, and nobody else any', async () => {
  const { buyer, supplier, happen } = exchange();
  const hooks = [await listen(buyer), await listen(supplier)];
  const silent = [await listen(exchange().buyer), await listen(buyer, ['finding.raised'])];
  await happen('assessment.completed');

  expect(
    hooks.map(({ secret, calls }) =>
      calls.map((it) => new Webhook(secret).verify(it.body, it.headers)),
    ),
  ).toEqual(
    ['requestor', 'target'].map((side) => [
      {
        type: 'assessment.completed',
        timestamp: expect.any(String),
        data: {
          ...{ assessmentId: 'a1', side, buyerName: 'Example Bank', supplierName: 'Acme' },
          ...{ score: 80, grade: 'B', failedMustPass: 0, revision: 1 },
          url: 'http://attestry.test/risk-assessment/a1',
        },
      },
    ]),
  );
  expect(silent.flatMap(({ calls }) => calls)).toEqual([]);
  expect(JSON.stringify(await hooks[0].read())).not.toContain('whsec_');
});

test('a payload has no token, address or note, and no decision that was not shared', async () => {
  const { supplier, happen } = exchange();
  const hook = await listen(supplier, [
    'assessment.received',
    'assessment.decided',
    'document.requested',
  ]);
  await happen('assessment.invited', { notes: 'A note' });
  await happen('review.decided', { outcome: 'rejected', conditions: null, shared: false });
  await happen('document-access.requested', {
    ...{ accessRequestId: 'r1', documentId: 'd1', documentTitle: 'Report', message: 'A note' },
    ...{ vendorId: supplier.company.id, requesterVendorId: newId(), requesterAccountId: newId() },
    ...{ requesterEmail: 'jo@bank.test', requesterCompanyName: 'Example Bank' },
    ...{ requesterMailDomain: 'bank.test', requesterReviewed: true },
  });

  expect(hook.heard().map(({ type, data }) => [type, data.url])).toEqual([
    ['assessment.received', 'http://attestry.test/risk-assessment/a1'],
    [
      'document.requested',
      `http://attestry.test/dashboard/${supplier.company.id}/documents?tab=requests`,
    ],
  ]);
  expect(JSON.stringify(hook.heard())).not.toMatch(/secret-token|A note|@/);
});

test('a failed delivery is tried again after 5 seconds, under the same id', async () => {
  const { buyer, happen } = exchange();
  const hook = await listen(buyer);
  hook.answer = () => (hook.calls.length === 1 ? 302 : 200);
  await happen('assessment.completed');

  const [{ tries, nextTryAt }] = await hook.log();
  expect(
    Math.round((Date.parse(nextTryAt) - Date.parse(tries[0].at)) / 1000),
  ).toBeGreaterThanOrEqual(5);
  await pass(seconds(5));

  const [delivery] = await hook.log();
  expect(delivery).toMatchObject({
    status: 'delivered',
    tries: [{ status: 200 }, { status: 302 }],
  });
  expect(hook.calls.map(({ headers }) => headers['webhook-id'])).toEqual([
    delivery.id,
    delivery.id,
  ]);
  expect(hook.calls[1].body).toBe(hook.calls[0].body);
});

test('after a day of failure it is switched off with a mail, and can be resent and resumed', async () => {
  const { buyer, happen } = exchange();
  const hook = await listen(buyer);
  hook.answer = () => 500;
  await happen('assessment.completed');
  for (const wait of [seconds(5), ...[1, 5, 30].map(minutes), ...[2, 4, 7].map(hours)])
    await pass(wait);
  expect([hook.calls.length, (await hook.read()).enabled]).toEqual([8, true]);
  await pass(hours(11));

  expect(await hook.read()).toMatchObject({ enabled: false, failure: 'failing' });
  const told = (await mailsTo(buyer.account.email)).filter(({ subject }) =>
    /switched off/.test(subject),
  );
  expect(told).toHaveLength(1);
  expect(told[0].text).not.toContain('/hook');

  hook.answer = () => 200;
  const [{ id: deliveryId, status }] = await hook.log();
  expect(status).toBe('failed');
  const resent = await hook.call(`POST ${one}/deliveries/:deliveryId/resend`, {}, { deliveryId });
  expect(ok(resent)).toMatchObject({ id: deliveryId, status: 'delivered' });
  ok(await hook.call(`PATCH ${one}`, { body: { enabled: true } }));
  await happen('assessment.completed');
  expect((await hook.log()).map((it) => it.status)).toEqual(['delivered', 'delivered']);
});

test('one event that is always refused does not switch off a receiver that takes the others', async () => {
  const { buyer, happen } = exchange();
  const hook = await listen(buyer);
  hook.answer = ({ body }) => (body.includes('Poison') ? 400 : 200);
  await happen('assessment.completed', { targetCompanyName: 'Poison' });
  for (let tries = 1; tries < 9; tries++) {
    await happen('assessment.completed');
    await pass(hours(12));
  }
  expect((await hook.log()).at(-1).status).toBe('failed');
  expect((await hook.read()).enabled).toBe(true);
});

test('410 switches it off at once, but not in answer to a test', async () => {
  const { buyer, happen } = exchange();
  const hook = await listen(buyer);
  hook.answer = () => 410;
  expect(ok(await hook.call(`POST ${one}/test`))).toMatchObject({
    status: 'failed',
    nextTryAt: null,
  });
  expect((await hook.read()).enabled).toBe(true);
  await happen('assessment.completed');
  expect(await hook.read()).toMatchObject({ enabled: false, failure: 'gone' });
});

test('a receiver that hangs delays no other, not even of its own company', async () => {
  const { buyer, happen } = exchange();
  const [slow, quick] = [await listen(buyer), await listen(buyer)];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  slow.answer = () => released;

  const handled = Promise.all(Array.from({ length: 8 }, () => happen('assessment.completed')));
  await eventually(() => expect(quick.calls).toHaveLength(8), 10_000);
  expect(slow.calls).toHaveLength(1);
  release(200);
  await handled;
  expect(slow.calls).toHaveLength(8);
});

test('a replaced secret signs beside the new one for a day', async () => {
  const hook = await listen(exchange().buyer);
  const { secret } = ok(await hook.call(`POST ${one}/secret`));
  await hook.call(`POST ${one}/test`);
  await pass(hours(25));
  await hook.call(`POST ${one}/test`);

  const [{ body, headers }, later] = hook.calls;
  for (const key of [secret, hook.secret])
    expect(new Webhook(key).verify(body, headers).type).toBe('webhook.test');
  expect(later.headers['webhook-signature'].split(' ')).toHaveLength(1);
});

test.each(['slack', 'teams'])("in %s, a user's text neither mentions nor links", async (format) => {
  const { buyer, happen } = exchange();
  const hook = await listen(buyer, undefined, { format });
  const name =
    '<!channel> @here <at>Jo</at> [pay](https://evil.test) <https://evil.test|x> www.evil.test';
  await happen('assessment.completed', { targetCompanyName: name });

  const [{ body }] = hook.calls;
  expect(body).not.toMatch(/<!channel|@here|<at>|\]\(|evil\.test/);
  const [message] = hook.heard();
  const shown =
    format === 'slack' ? message.blocks[1].text : message.attachments[0].content.body[1].inlines[0];
  expect(shown.type).toBe(format === 'slack' ? 'plain_text' : 'TextRun');
  expect(shown.text.replaceAll('\u2060', '')).toContain(`Supplier: ${name}`);
  expect(body).toContain('http://attestry.test/risk-assessment/a1');
});

test('an address that can never be called is refused with the reason', async () => {
  const call = service.as(exchange().buyer);
  for (const [url, reason] of [
    ['https://127.0.0.2/', 'private network'],
    ['http://127.0.0.2/', 'https://'],
    ['hooks', 'not a web address'],
  ]) {
    const reply = await call('POST /api/webhooks', { body: { url, events: ['finding.raised'] } });
    expect([reply.status, reply.body.fields.url]).toEqual([400, expect.stringContaining(reason)]);
  }
});
