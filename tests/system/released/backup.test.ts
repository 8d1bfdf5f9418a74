// The archive is never made again: it is what release 0.1.0 wrote, after `useEverything`.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { countOf, openWholeDatabase } from '@attestry/service-kit';
import { sha256, verifyArchive } from '../../../packages/cli/src/backup/archive';
import { restore } from '../../../packages/cli/src/backup/restore';
import { commandLog, withStoredData } from '../../../packages/cli/src/platform/stored-data';
import { startSite, temporaryFolder } from '../../support/site';

const archive = join(__dirname, 'backup-0.1.0.tar.gz');
const vendorId = 'ms4wg5x1ne101z81q0qsmmex';
const assessmentId = 'hkfkjnvryyhzmw1kz2asrycq';
const logins = {
  vendor: { email: 'vera@vanishing.test', editCode: 'eNXg6#HN!QYp' },
  buyer: { email: 'sam7c739824@coa36d3dfc.test', editCode: 'NcbDmqCT$9L*' },
};

let DATA_DIR, site;

beforeAll(async () => (DATA_DIR = await temporaryFolder()));
afterAll(async () => {
  await site?.stop();
  await rm(DATA_DIR, { recursive: true });
});

test("the first release's backup restores through every later migration, and loses no row", async () => {
  const manifest = await verifyArchive(archive);

  await withStoredData({ DATA_DIR }, { mayBeNew: true }, async (data) => {
    await restore(data, archive, manifest, false);

    const db = await openWholeDatabase(data, commandLog);
    const short = [];
    for (const { schema, name, rows } of manifest.tables) {
      if ((await countOf(db(`${schema}.${name}`))) < rows) short.push(`${schema}.${name}`);
    }
    await db.destroy();
    expect(short).toEqual([]);
  });
}, 120_000);

test('its people sign in, and find their profile, files, answers and review', async () => {
  site = await startSite({ DATA_DIR });
  const [vendor, buyer] = [await site.signIn(logins.vendor), await site.signIn(logins.buyer)];

  const found = await site.visitor().call('GET /api/vendors', { query: { search: 'vanish' } });
  expect(found.items).toMatchObject([{ id: vendorId, overallScore: 100, letterGrade: 'A+' }]);

  const library = await vendor.call('GET /api/vendors/:vendorId/documents', {
    params: { vendorId },
  });
  expect(library.total).toBe(3);
  for (const { id: documentId, sha256: stored } of library.items) {
    const params = { documentId };
    const bytes = await vendor.call('GET /api/documents/:documentId/download', { params });
    expect(sha256(Buffer.from(bytes))).toBe(stored);
  }

  const read = (part) =>
    buyer.call(`GET /api/risk-assessments/:assessmentId${part}`, { params: { assessmentId } });
  const { status, finalScore, answers } = await read('');
  expect([status, finalScore, answers.length]).toEqual(['completed', 100, 35]);
  expect(await read('/review')).toMatchObject({
    findings: [{ severity: 'high' }],
    decisions: [{ outcome: 'approved' }],
  });
  expect((await buyer.call('GET /api/suppliers')).items).toContainEqual(
    expect.objectContaining({ name: 'Vanishing Widgets', latestScore: 100 }),
  );
}, 120_000);
