import { days } from '@attestry/service-kit';
import { ok } from '@attestry/service-kit/testing';
import { registerOf } from '../../testing/register';
import { assessmentsUnderTest } from '../../testing/world';

const { service, company, create, inDays, invited, completed } = assessmentsUnderTest();

test('details are changed one at a time, and the supplier sees none of them', async () => {
  const { buyer, supplier, asSupplier } = await invited();
  const register = registerOf(buyer);
  const [{ id }] = await register.list();

  ok(await register.edit(id, { website: 'acme.test', tier: 'high', notes: 'Our secret' }));
  expect(ok(await register.edit(id, { name: 'Acme Ltd', tier: '' }))).toMatchObject({
    name: 'Acme Ltd',
    website: 'https://acme.test',
    tier: null,
    notes: 'Our secret',
    standing: 'waiting',
    currentAssessmentId: ok(await asSupplier.read()).id,
    currentAssessmentStatus: 'invited',
  });
  expect((await asSupplier.read()).text).not.toContain('Our secret');
  expect((await registerOf(supplier).edit(id, { notes: '' })).status).toBe(404);

  await register.add({ name: 'Nord' });
  expect((await register.edit(id, { name: ' NORD' })).body.fields).toEqual({
    name: expect.stringMatching(/Another supplier/),
  });
});

test('the register filters and sorts, with the empty values last', async () => {
  const buyer = company();
  const register = registerOf(buyer);
  await register.add({ name: 'Zenith', tier: 'critical', owner: 'kim', service: 'Payroll' });
  await register.add({ name: 'Éclair', tier: 'low', owner: 'Lee', nextReviewDate: inDays(1) });
  await register.add({ name: 'Bolt', tier: 'medium', nextReviewDate: inDays(20) });
  await completed(() => 'No', { buyer, targetCompanyName: 'Acme' });
  await invited({ buyer, targetCompanyName: 'Zenith', dueDate: inDays(1) });
  service.clock.advance(days(4));

  for (const [query, expected] of [
    [{}, 'Acme,Bolt,Éclair,Zenith'],
    [{ sort: 'tier' }, 'Zenith,Bolt,Éclair,Acme'],
    [{ sort: 'owner' }, 'Zenith,Éclair,Acme,Bolt'],
    [{ sort: 'review', direction: 'desc' }, 'Bolt,Éclair,Acme,Zenith'],
    [{ page: 2, pageSize: 3 }, 'Zenith'],
    [{ search: 'payroll' }, 'Zenith'],
    [{ tier: 'low' }, 'Éclair'],
    [{ tier: 'none', grade: 'F' }, 'Acme'],
    [{ grade: 'none' }, 'Bolt,Éclair,Zenith'],
    [{ standing: 'overdue' }, 'Zenith'],
    [{ standing: 'to_review' }, 'Acme'],
    [{ review: 'due' }, 'Éclair'],
    [{ review: 'soon' }, 'Bolt'],
    [{ review: 'none' }, 'Acme,Zenith'],
  ]) {
    expect([query, (await register.names(query)).join()]).toEqual([query, expected]);
  }
});

test("a bulk change or removal touches only the caller's own, and keeps history", async () => {
  const { buyer } = await invited();
  const [register, other] = [registerOf(buyer), registerOf(company())];
  await register.add({ name: 'Nord', owner: 'Kim' });
  await other.add({ name: 'Theirs' });
  const [theirs] = await other.list();
  const supplierIds = [...(await register.read('/ids')), theirs.id];

  const changed = await buyer.call('PATCH /api/suppliers', { body: { supplierIds, tier: 'low' } });
  expect(ok(changed)).toEqual({ updated: 2 });
  expect(await register.list()).toMatchObject([{ tier: 'low' }, { tier: 'low', owner: 'Kim' }]);

  const removed = await buyer.call('POST /api/suppliers/remove', { body: { supplierIds } });
  expect(ok(removed)).toEqual({ removed: 1 });
  expect(await register.names()).toEqual(['Acme']);
  expect(await other.list()).toEqual([theirs]);
});

test('a supplier shows the one listed profile that has its website, and never one by name', async () => {
  const buyer = company();
  const register = registerOf(buyer);
  const profile = (companyName, website) => company({ status: 'listed', companyName, website });
  const acme = profile('Acme Ltd', 'https://www.acme.test/');
  profile('Hub', 'https://hub.test');
  profile('Namesake', 'https://namesake.test');
  for (const name of ['One', 'Two']) profile(name, 'https://shared.test');

  const row = await register.add({ name: 'Acme', website: 'acme.test' });
  await register.add({ name: 'On a hub', website: 'hub.test/on-a-hub' });
  const namesake = await register.add({ name: 'Namesake' });
  await register.add({ name: 'Unclear', website: 'shared.test' });
  expect((await register.list()).filter(({ listed }) => listed)).toMatchObject([
    { id: row.id, uniqueId: acme.facts.uniqueId, linkedByWebsite: true },
  ]);

  expect(ok(await create(buyer, { targetVendorId: acme.id })).supplierId).toBe(row.id);
  expect((await register.edit(namesake.id, { targetVendorId: acme.id })).status).toBe(409);
  acme.facts.status = 'pending';
  expect(await register.one(row.id)).toMatchObject({ listed: false, uniqueId: row.id });
});
