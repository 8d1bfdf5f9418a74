import { readdir, rm } from 'node:fs/promises';
import { assessmentStatuses, decisionOutcomes, standings } from '@attestry/contracts/assessments';
import { profileGrades, vendorStatuses } from '@attestry/contracts/catalog';
import { attestry } from '../support/command';
import { findFreePort, Site, temporaryFolder } from '../support/site';

let settings, server;

afterAll(async () => {
  await server.stop();
  await rm(settings.DATA_DIR, { recursive: true });
});

test('the demo has 40 companies and an exchange in every state, apart from any real data', async () => {
  const PORT = String(await findFreePort('127.0.0.1'));
  const DATABASE_URL = `postgres://127.0.0.1:${await findFreePort('127.0.0.1')}/never-used`;
  settings = { PORT, DATABASE_URL, DATA_DIR: await temporaryFolder() };
  server = attestry(['start', '--demo'], settings);
  const printed = await server.running;

  const site = Site.at(`http://127.0.0.1:${PORT}`, settings.DATA_DIR);
  const signIn = (role) => {
    const [, email, editCode] = new RegExp(`${role} +(\\S+@\\S+) +(\\S+)`).exec(printed);
    return site.signIn({ email, editCode });
  };
  const valuesOf = ({ items }, field) => new Set(items.map((item) => item[field]));

  const companies = await (await signIn('Admin')).call('GET /api/admin/vendors');
  expect(companies.total).toBe(40);
  expect(valuesOf(companies, 'status')).toEqual(new Set(vendorStatuses));
  expect(valuesOf(companies, 'letterGrade')).toEqual(new Set(profileGrades));
  expect(companies.items.filter(({ letterGrade }) => letterGrade === 'A+').length).toBeLessThan(12);

  const exchanges = await (await signIn('Buyer')).call('GET /api/risk-assessments');
  expect(valuesOf(exchanges, 'status')).toEqual(new Set(assessmentStatuses));
  expect(valuesOf(exchanges, 'overdue')).toEqual(new Set([true, false]));
  const buyer = await signIn('Buyer');
  const suppliers = await buyer.call('GET /api/suppliers', { query: { pageSize: 200 } });
  expect(valuesOf(suppliers, 'standing')).toEqual(new Set(standings));
  expect(
    suppliers.items.slice(0, 10).filter(({ latestGrade }) => latestGrade).length,
  ).toBeGreaterThan(6);
  expect(valuesOf(await buyer.call('GET /api/suppliers/today'), 'kind').size).toBeGreaterThan(8);
  expect(suppliers.items.find(({ services }) => services.length === 3).tier).toBe('critical');
  const notices = await buyer.call('GET /api/suppliers/today', { query: { kind: 'notice_due' } });
  expect(valuesOf(notices, 'title')).toEqual(new Set(['Enterprise agreement']));
  for (const { query } of await buyer.call('GET /api/supplier-views'))
    expect((await buyer.call('GET /api/suppliers', { query })).total).toBeGreaterThan(0);
  expect(valuesOf(suppliers, 'reviewDue')).toEqual(new Set([true, false]));
  expect((await buyer.call('GET /api/suppliers/concentration')).sharedPartners).toBeGreaterThan(2);
  expect(valuesOf(exchanges, 'decision')).toEqual(new Set([null, ...decisionOutcomes]));

  // This is the bundled command, so the report's fonts and tables must have come with it.
  const flagged = exchanges.items.find(({ failedMustPass }) => failedMustPass.length > 0);
  const report = await buyer.call('GET /api/risk-assessments/:assessmentId/export', {
    params: { assessmentId: flagged.id },
    query: { format: 'pdf' },
  });
  expect(Buffer.from(report).toString('latin1')).toMatch(/^%PDF-[^]*DejaVuSans/);

  const supplier = await signIn('Supplier');
  const received = await supplier.call('GET /api/risk-assessments', {
    query: { type: 'received' },
  });
  const about = (step, assessmentId) =>
    supplier.call(`GET /api/risk-assessments/:assessmentId/${step}`, { params: { assessmentId } });
  const waiting = received.items.find((it) => it.status === 'invited' && it.totalQuestions === 35);
  expect((await about('prefill', waiting.id)).matches).toHaveLength(35);
  const [corrected] = (
    await supplier.call('GET /api/answer-library', { query: { source: 'library' } })
  ).items;
  const { holders } = await supplier.call('GET /api/answer-library/:libraryAnswerId', {
    params: { libraryAnswerId: corrected.id },
  });
  const told = holders.find(({ differs }) => !differs);
  expect((await about('review', told.assessmentId)).amendments).toHaveLength(1);

  const trustPage = await site
    .visitor()
    .call('GET /api/vendors/:uniqueId', { params: { uniqueId: 'sample-cloud' } });
  expect(trustPage).toMatchObject({ answers: { total: 13, withheld: 2 }, updates: { total: 4 } });
  expect((await site.visitor().send('GET /api/logos/:logoId', { params: trustPage })).status).toBe(
    200,
  );

  const viewer = await signIn('Viewer');
  expect((await viewer.call('GET /api/auth/companies')).total).toBe(2);
  expect(valuesOf(await viewer.call('GET /api/team/members'), 'role').size).toBe(3);
  expect(await readdir(settings.DATA_DIR)).toEqual(['demo']);

  await server.stop();
  server = attestry(['start', '--demo'], settings);
  expect(await server.running).toBe(printed.slice(printed.indexOf('\n') + 1));
}, 480_000);
