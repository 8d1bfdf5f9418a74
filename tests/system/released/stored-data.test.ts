import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withKitMigrations } from '@attestry/service-kit';
import { schemas } from '../../../packages/cli/src/platform/services';

const read = (path) => readFileSync(join(__dirname, path), 'utf8');
const checksum = (sql) => createHash('sha256').update(sql).digest('hex').slice(0, 16);

const listed = read('migrations.txt').match(/^[^#\s].*\S/gm);

describe.each([{ name: 'kit', migrations: withKitMigrations([]) }, ...schemas])(
  'the migrations of $name',
  ({ name: owner, migrations }) => {
    const released = listed.filter((line) => line.startsWith(`${owner} `));
    const current = migrations.map(({ name, sql }) => `${owner} ${name} ${checksum(sql)}`);

    test('that were released are never edited, removed or reordered: add a new one instead', () => {
      expect(current.slice(0, released.length)).toEqual(released);
    });

    test('that are new each need this line added to tests/system/released/migrations.txt', () => {
      expect(current.slice(released.length)).toEqual([]);
    });
  },
);

test("PGlite keeps its version, since another may not open a release's data folder", () => {
  const pinnedIn = (path) => JSON.parse(read(path)).dependencies['@electric-sql/pglite'];
  expect([
    pinnedIn('../../../package.json'),
    pinnedIn('../../../packages/service-kit/package.json'),
    JSON.parse(read('../../../node_modules/@electric-sql/pglite/package.json')).version,
  ]).toEqual(['0.5.17', '0.5.17', '0.5.17']);
});
