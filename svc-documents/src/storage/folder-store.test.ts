import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { itBehavesAsAFileStore } from '../testing/file-store-behaviour';
import { createFolderStore } from './folder-store';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'attestry-files-'))));
afterEach(() => rmSync(folder, { recursive: true }));

itBehavesAsAFileStore(() => createFolderStore(join(folder, 'files')));

it('clears the half-written file that a crash left', async () => {
  writeFileSync(join(folder, 'key.partial'), 'half');
  await createFolderStore(folder).remove('key');
  expect(readdirSync(folder)).toEqual([]);
});

it('refuses a key that is a path', async () => {
  await expect(createFolderStore(join(folder, 'files')).get('../other')).rejects.toThrow('key');
});
