import { chmodSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePorts } from './processes.mjs';
import { findPrograms } from './programs.mjs';
import { portsNeeded, servers } from './servers.mjs';
import teardown from './teardown.mjs';

/** Starts every server on loopback, and tells the tests where through `TEST_…` variables. */
export default async function setup() {
  const programs = findPrograms();
  const ports = await freePorts(portsNeeded);
  const folder = mkdtempSync(join(tmpdir(), 'attestry-infra-'));
  process.env.TEST_INFRA_DIR = folder;
  // PostgreSQL's user has to pass through it.
  chmodSync(folder, 0o711);

  // Every start settles first, so that none is still under way when a failure stops the rest.
  const results = await Promise.allSettled(
    Object.entries(servers).map(async ([name, start]) => {
      const cwd = join(folder, name);
      mkdirSync(cwd, 0o700);
      Object.assign(process.env, await start({ programs, cwd, nextPort: () => ports.pop() }));
    }),
  );
  const failure = results.find(({ status }) => status === 'rejected');
  if (failure) {
    await teardown();
    throw failure.reason;
  }
}
