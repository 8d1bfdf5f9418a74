import { join } from 'node:path';
import { signInAs } from '../browser/support';
import {
  button,
  expectSaved,
  link,
  option,
  readAs,
  startedExchange,
} from '../browser/support/exchange';
import { expect, test } from './support/fixtures';
import { run } from './support/programs';

const [before, after] = ['The companies that your service depends on', 'Who you rely on'];

test('a slice is released and rolled back under an open tab', async ({
  cluster,
  site,
  page: tab,
  openPage,
}) => {
  const slice = cluster.deployments['mfe-dashboard'];
  const next = join(cluster.folder, 'images', 'next');
  const script = 'tests/cluster/support/build-next-release.ts';
  await run(process.execPath, ['--import', 'tsx', script, next, before, after]);

  const { supplier, assessment, path } = await startedExchange(site, 0);
  async function visit(address) {
    const page = await openPage();
    await signInAs(page, supplier);
    await page.goto(address);
    return page;
  }
  async function expectNewVisitorToRead(text) {
    const page = await visit(`/dashboard/${supplier.uniqueId}/partners`);
    await expect(page.getByRole('main')).toContainText(text);
    await page.close();
  }

  // Many times over, since each gateway learns of a release by itself.
  const entriesOnOffer = async () => {
    const read = async () => (await fetch(`${site.origin}/boot.json`)).json();
    const boots = await Promise.all(Array.from({ length: 8 }, read));
    return new Set(boots.map(({ slices }) => slices.dashboard.entry));
  };
  const [first] = await entriesOnOffer();

  await signInAs(tab, supplier);
  await tab.goto(`${path}?at=1`);
  await tab.getByLabel('Move on automatically').uncheck();
  await button(tab, 'Add comment').click();
  const comment = tab.getByRole('textbox', { name: 'Comment' });
  await comment.fill('Typed before');
  let loads = 0;
  tab.on('load', () => loads++);

  await test.step('old and new replicas answer side by side', async () => {
    await slice.startPod(next);
    for (let visitor = 0; visitor < 3; visitor++) {
      await expectNewVisitorToRead(new RegExp(`${before}|${after}`));
    }
  });

  await test.step('the release is live within ten seconds', async () => {
    const [one, two] = slice.pods;
    await slice.startPod(next);
    const ending = Promise.all([one.end('SIGTERM'), two.end('SIGTERM')]);
    await expect.poll(entriesOnOffer, { timeout: 10_000 }).not.toContain(first);
    await ending;
    await expectNewVisitorToRead(after);
  });

  const newerTab = await visit(`/dashboard/${supplier.uniqueId}`);

  await test.step('the open tab keeps its text, and loads pages that no replica has', async () => {
    await comment.press('End');
    await comment.pressSequentially(' and after');
    await option(tab, 'Yes').check();
    await expectSaved(tab);
    expect((await readAs(supplier, assessment)).answers).toMatchObject([
      { value: 'Yes', comment: 'Typed before and after' },
    ]);

    await link(tab, 'Partners').click();
    await expect(tab.getByRole('main')).toContainText(before);
    expect(loads).toBe(0);
  });

  await test.step('a rollback is the same', async () => {
    await slice.rollOut(slice.image);
    await expect.poll(entriesOnOffer, { timeout: 5000 }).toEqual(new Set([first]));
    await expectNewVisitorToRead(before);

    await link(newerTab, 'Partners').click();
    await expect(newerTab.getByRole('main')).toContainText(after);
  });
});
