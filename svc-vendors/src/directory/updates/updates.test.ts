import { days, newId } from '@attestry/service-kit';
import { newAddress, ok, refusalOf, vendorsUnderTest } from '../../testing';

const { service, browser, listedCompany, asAdmin, lastEvent } = vendorsUnderTest();

const post = async ({ call }, body, headers) =>
  ok(await call('POST /api/trust-page/updates', { body: { title: 'News', ...body }, headers }));
const confirm = (token) => browser()('POST /api/subscriptions/confirm', { body: { token } });
const mailed = async ({ id }) =>
  (await service.published('subscription.update-posted'))
    .filter(({ vendorId }) => vendorId === id)
    .flatMap((it) => it.subscribers);

async function ask({ params }, email) {
  ok(await browser()('POST /api/vendors/:uniqueId/subscriptions', { params, body: { email } }));
  return (await lastEvent('subscription.requested', (event) => event.email === email)).token;
}

test('an update is mailed once to each confirmed address, until it leaves', async () => {
  const [company, email] = [await listedCompany(), newAddress()];
  await ask(company, newAddress());
  ok(await confirm(await ask(company, email)));
  // A stranger who types the address again must not end the subscription.
  await ask(company, email);

  const headers = { 'Idempotency-Key': newId() };
  expect(await post(company, {}, headers)).toEqual(await post(company, {}, headers));
  const sent = await mailed(company);
  expect(sent).toMatchObject([{ email }]);
  expect(ok(await company.call('GET /api/trust-page/subscribers'))).toMatchObject([{ email }]);

  const leave = () =>
    browser()('POST /api/subscriptions/leave', {
      query: sent[0],
      rawBody: new URLSearchParams('List-Unsubscribe=One-Click'),
    });
  ok(await leave());
  ok(await leave());
  await post(company, { title: 'Later' });
  expect(await mailed(company)).toHaveLength(1);
  const { updates } = ok(await browser()('GET /api/vendors/:uniqueId', { params: company.params }));
  expect(updates.items.map(({ title }) => title)).toEqual(['Later', 'News']);
});

test('a delisted company mails nobody, and shows and takes nothing', async () => {
  const company = await listedCompany();
  const { params } = company;
  ok(await confirm(await ask(company, newAddress())));
  ok(await asAdmin('POST /api/admin/vendors/:vendorId/delist', { params, body: {} }));
  await post(company);

  expect(await mailed(company)).toEqual([]);
  expect((await browser()('GET /api/vendors/:uniqueId/updates', { params })).status).toBe(404);
  expect(
    (
      await browser()('POST /api/vendors/:uniqueId/subscriptions', {
        params,
        body: { email: newAddress() },
      })
    ).status,
  ).toBe(404);
});

test('changes to the subprocessors are described until an update announces them', async () => {
  const company = await listedCompany();
  const add = async (body) =>
    ok(
      await company.call('POST /api/vendor-partners', { body: { vendorId: company.id, ...body } }),
    );
  const change = async ({ id }, body) =>
    ok(
      await company.call('PATCH /api/vendor-partners/:partnerId', {
        params: { partnerId: id },
        body,
      }),
    );
  const unannounced = async () => ok(await company.call('GET /api/trust-page/unannounced')).changes;

  await add({ partnerName: 'Reseller' });
  const host = await add({
    partnerName: 'Host',
    isSubprocessor: true,
    location: 'Ireland',
    description: 'Runs our servers',
  });
  const mail = await add({ partnerName: 'Mail', isSubprocessor: true });
  await post(company);
  expect(await unannounced()).toEqual(['Added Host (Ireland): Runs our servers', 'Added Mail']);

  await post(company, { announcesSubprocessors: true });
  await change(host, { location: 'Ohio' });
  await change(mail, { isSubprocessor: false });
  expect(await unannounced()).toEqual(['Changed Host (Ohio): Runs our servers', 'Removed Mail']);
});

test('a link to confirm lasts two days, and a subscription does not lapse', async () => {
  const [company, email] = [await listedCompany(), newAddress()];
  ok(await confirm(await ask(company, email)));
  await ask(company, email);
  const token = await ask(company, newAddress());
  service.clock.advance(days(2));
  expect(refusalOf(await confirm(token))).toBe('400 link_expired');

  await service.settle();
  expect(await service.db('subscriptions').where({ vendorId: company.id }).pluck('email')).toEqual([
    email,
  ]);
});
