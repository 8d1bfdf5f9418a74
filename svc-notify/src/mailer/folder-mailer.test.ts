import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { from, itBehavesAsAMailer } from '../testing/mailer-behaviour';
import { createFolderMailer } from './folder-mailer';

let dataDir;
beforeEach(() => (dataDir = mkdtempSync(join(tmpdir(), 'attestry-mail-'))));
afterEach(() => rmSync(dataDir, { recursive: true }));

itBehavesAsAMailer(
  () => createFolderMailer(join(dataDir, 'mail'), from),
  ({ id }) => {
    const names = readdirSync(join(dataDir, 'mail'));
    expect(names).toEqual([expect.stringMatching(`-${id}\\.eml$`)]);
    return readFileSync(join(dataDir, 'mail', names[0]));
  },
);
