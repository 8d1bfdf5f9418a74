import { days, later, newId } from '@attestry/service-kit';
import { documentEvent, ok, vendorsUnderTest } from '../../testing';

const { service, browser, newCompany, listedCompany, asAdmin } = vendorsUnderTest();

const publish = ({ id: vendorId }, fields, { answerId = newId(), version = 1 } = {}) =>
  service.deliver('published-answer.changed', {
    answerId,
    version,
    vendorId,
    published: fields && {
      topic: null,
      question: 'Is data encrypted?',
      value: 'Yes',
      text: null,
      comment: null,
      audience: 'public',
      documentIds: [],
      answeredAt: '2026-03-01T00:00:00.000Z',
      ...fields,
    },
  });

const search = async ({ params }, query, call = browser()) =>
  ok(await call('GET /api/vendors/:uniqueId/answers', { params, query }));
const overview = async ({ params }, call = browser()) =>
  ok(await call('GET /api/vendors/:uniqueId', { params })).answers;

test('are found by their words and topic, and name only evidence that is on the profile', async () => {
  const company = await listedCompany();
  const documents = [
    documentEvent(company.id),
    documentEvent(company.id, { title: 'Secret', visibility: 'private' }),
  ];
  for (const document of documents) await service.deliver('document.changed', document);
  await publish(company, {
    topic: 'Data',
    comment: 'In Zürich, 100%.',
    documentIds: documents.map((it) => it.documentId),
  });
  await publish(company, { topic: 'Staff', question: 'Are staff screened?' });

  expect(await overview(company)).toMatchObject({
    total: 2,
    withheld: 0,
    topics: ['Data', 'Staff'],
  });
  expect(await search(company, { search: 'ZURICH encrypted' })).toMatchObject([
    {
      answer: {
        answeredAt: '2026-03-01T00:00:00.000Z',
        evidence: [{ title: 'Policy', current: true }],
      },
    },
  ]);
  expect(await search(company, { search: '%' })).toHaveLength(1);
  expect(await search(company, { topic: 'Staff' })).toMatchObject([
    { question: 'Are staff screened?' },
  ]);

  ok(
    await asAdmin('POST /api/admin/vendors/:vendorId/delist', { params: company.params, body: {} }),
  );
  expect(
    (await browser()('GET /api/vendors/:uniqueId/answers', { params: company.params })).status,
  ).toBe(404);
});

test('one for approved readers is read, and searched, only under a current grant', async () => {
  const [company, reader, other] = [await listedCompany(), await newCompany(), await newCompany()];
  const report = documentEvent(company.id, { visibility: 'on_request' });
  await service.deliver('document.changed', report);
  await publish(company, { audience: 'approved', comment: 'Except on the mainframe.' });
  const accessRequestId = newId();
  const grant = (version, lasting) =>
    service.deliver('document.grant-changed', {
      accessRequestId,
      version,
      documentId: report.documentId,
      vendorId: company.id,
      readerVendorId: reader.id,
      expiresAt: later(service.clock.now(), lasting).toISOString(),
    });
  async function reads(call) {
    const { items, withheld } = await overview(company, call);
    const found = await search(company, { search: 'mainframe' }, call);
    const signs = [
      JSON.stringify(items).includes('mainframe'),
      items[0].answer !== null,
      withheld === 0,
      found.length > 0,
    ];
    expect(new Set(signs).size).toBe(1);
    return signs[0];
  }

  await grant(1, days(1));
  expect([
    await reads(company.call),
    await reads(reader.call),
    await reads(other.call),
    await reads(),
  ]).toEqual([true, true, false, false]);

  await grant(3, 0);
  await grant(2, days(9));
  expect(await reads(reader.call)).toBe(false);

  await grant(4, days(1));
  await service.deliver('document.changed', { ...report, version: 2, visibility: 'private' });
  expect(await reads(reader.call)).toBe(false);
});

test('a withdrawn one is not brought back by a late event', async () => {
  const [company, answerId] = [await listedCompany(), newId()];
  await publish(company, null, { answerId, version: 2 });
  await publish(company, {}, { answerId, version: 1 });
  expect((await overview(company)).total).toBe(0);
});
