import { days } from '@attestry/service-kit';
import { ok } from '@attestry/service-kit/testing';
import { registerOf } from '../../testing/register';
import { assessmentsUnderTest } from '../../testing/world';

const { service, company, colleague, create, inDays, completed } = assessmentsUnderTest();

test('an offboarded supplier leaves lists, charts and the schedule, and keeps its history', async () => {
  const { buyer } = await completed(() => 'No');
  const register = registerOf(buyer);
  const [{ id }] = await register.list();
  ok(await register.edit(id, { tier: 'high', nextReviewDate: inDays(-1) }));
  await register.addAgreement(id, { endDate: inDays(40), noticePeriod: 30 });
  const counts = async () => [
    (await register.list()).length,
    (await register.read('/today')).length,
    (await register.read('/insights')).assessedSuppliers,
    (await register.read('/tiers'))[1].suppliers,
    (await register.read('/schedule'))[1].suppliers,
    (await register.read('/heat-map')).total,
    (await register.read('/answers')).total,
    (await register.read('/concentration')).suppliers,
  ];
  const before = await counts();
  expect(before).not.toContain(0);

  ok(await register.edit(id, { lifecycle: 'offboarded' }));
  expect(await counts()).toEqual(before.map(() => 0));
  expect(await register.list({ lifecycle: 'offboarded' })).toMatchObject([
    { latestGrade: 'F', nextReviewDate: null },
  ]);
  expect((await register.send([{ id }])).skipped).toMatchObject([{ reason: 'offboarded' }]);

  ok(await register.edit(id, { lifecycle: 'active' }));
  expect(await counts()).toEqual(before);
  ok(await register.edit(id, { lifecycle: 'offboarded' }));
  ok(await create(buyer));
  expect(await register.list()).toMatchObject([{ id, lifecycle: 'proposed' }]);
});

test('a merge joins two histories, and an import knows the supplier by all its names', async () => {
  const { buyer, supplier } = await completed(() => 'Yes', { targetCompanyName: 'Acme Inc' });
  const register = registerOf(buyer);
  const [duplicate] = await register.list();
  const { id: fieldId } = await register.addField('Spend', 'number');
  ok(
    await register.edit(duplicate.id, {
      service: 'Hosting',
      tier: 'critical',
      owner: 'Lee',
      country: 'Spain',
      notes: 'Two',
      custom: { [fieldId]: 5 },
    }),
  );
  await register.addAgreement(duplicate.id, { dpaSigned: true });
  const { id } = await register.add({
    name: 'Acme',
    service: 'Mail',
    tier: 'low',
    owner: 'Kim',
    notes: 'One',
    contactEmail: 'kim@acme.test',
  });

  expect((await register.merge(id, id)).status).toBe(400);
  expect(
    (await register.merge(id, (await registerOf(company()).add({ name: 'Theirs' })).id)).status,
  ).toBe(400);
  expect(ok(await register.merge(id, duplicate.id))).toMatchObject({
    name: 'Acme',
    formerNames: ['Acme Inc'],
    tier: 'critical',
    services: [{ name: 'Mail' }, { name: 'Hosting' }],
    owner: 'Kim',
    country: 'Spain',
    notes: 'One\n\nTwo',
    custom: { [fieldId]: 5 },
    contactEmail: 'kim@acme.test',
    otherContacts: [{ email: supplier.email }],
    latestGrade: 'A',
    nextReviewDate: expect.any(String),
    dpaSigned: true,
  });

  ok(await register.edit(id, { name: 'Apex' }));
  const file = ['Name,Service,Tier', 'ACME INC,Hosting,critical', 'Acme,Mail,low'];
  expect(ok(await register.import(file))).toMatchObject({ created: 0, updated: 0, unchanged: 1 });

  await register.add({ name: 'Acme' });
  ok(await register.import(['Name,Country', 'Acme,Peru']));
  expect(await register.list()).toMatchObject([
    { name: 'Acme', country: 'Peru' },
    { name: 'Apex', country: 'Spain' },
  ]);
});

test('rows that are linked to different companies are not merged', async () => {
  const register = registerOf(company());
  const add = () => register.add({ targetVendorId: company({ status: 'listed' }).id });
  expect((await register.merge((await add()).id, (await add()).id)).status).toBe(409);
});

test('a colleague is told once of what becomes theirs, and of each of its dates', async () => {
  const buyer = company();
  const [register, jo] = [registerOf(buyer), colleague(buyer, 'viewer')];
  const told = async (type) =>
    (await service.published(type)).filter(({ vendorId }) => vendorId === buyer.id);

  await register.add({ name: 'Own', owner: buyer.email });
  const { id } = await register.add({
    name: 'Acme',
    services: [{ name: 'Mail', owner: jo.email.toUpperCase() }],
  });
  ok(await register.edit(id, { owner: jo.email, nextReviewDate: inDays(2) }));
  ok(
    await register.import([
      'Name,Owner',
      `Bolt,${jo.email}`,
      `Core,${jo.email}`,
      'Dune,someone@else.test',
    ]),
  );
  expect(await told('supplier.assigned')).toMatchObject([
    { ownerEmail: jo.email, supplierId: id, isImported: false },
    { ownerEmail: jo.email, names: ['Bolt', 'Core'], isImported: true },
  ]);
  expect(await register.names({ owner: jo.email })).toEqual(['Acme', 'Bolt', 'Core']);

  await register.addAgreement(id, { endDate: inDays(92), noticePeriod: 30 });
  for (const wait of [1, 2, 1]) {
    service.clock.advance(days(wait));
    await service.settle();
  }
  expect(await told('supplier.dates-near')).toMatchObject([
    {
      ownerEmail: jo.email,
      supplierId: id,
      dates: [{ agreement: 'Contract' }, { agreement: null }],
    },
  ]);
  expect(await register.read('/today', { owner: jo.email })).toHaveLength(2);
  expect(await register.read('/today', { owner: buyer.email })).toEqual([]);
});
