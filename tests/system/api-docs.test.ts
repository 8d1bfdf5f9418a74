import { execFile } from 'node:child_process';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { pdfWith, startSite, temporaryFolder } from '../support/site';

let site, folder;
beforeAll(async () => {
  [site, folder] = await Promise.all([startSite(), temporaryFolder()]);
});
afterAll(() => Promise.all([site.stop(), rm(folder, { recursive: true })]));

test("the manual's examples run as written, in order", async () => {
  const manual = await readFile('docs/api.md', 'utf8');
  const examples = [...manual.matchAll(/```sh\n(.*?)```/gs)].map(([, script]) => script);
  const company = await site.newCompany();
  await writeFile(join(folder, 'policy.pdf'), pdfWith(['Policy']));
  const env = {
    PATH: process.env.PATH,
    ATTESTRY: site.origin,
    TOKEN: (await site.withToken(company, 'write', 'Purchasing')).token,
    EMAIL: company.email,
    PASSWORD: company.editCode,
  };
  const run = async (script) =>
    (await promisify(execFile)('sh', ['-c', script], { cwd: folder, env })).stdout;
  const json = async (script) => JSON.parse(await run(script));
  const [session, create, send, list, upload, signIn, exportLog, ...untested] = examples;
  expect(untested).toEqual([]);

  env.VENDOR_ID = (await json(session)).vendor.id;
  env.ASSESSMENT_ID = (await json(create)).id;
  await run(create);
  await run(send);
  await site.mailbox.next('sam@acme.example', /\/assessment\//);
  expect(await json(list)).toMatchObject([
    { id: env.ASSESSMENT_ID, targetCompanyName: 'Acme Freight' },
  ]);
  expect(await json(upload)).toMatchObject({ title: 'Security Policy', fileName: 'policy.pdf' });

  expect(await json(signIn)).toMatchObject({ vendor: { id: company.id } });
  await site.catchUp();
  expect(await run(exportLog)).toMatch(/"Purchasing",.*"Upload a document","Security Policy"/);
});
