import { rm } from 'node:fs/promises';
import { stopServers } from './processes.mjs';

export default async function teardown() {
  await stopServers();
  await rm(process.env.TEST_INFRA_DIR, { recursive: true, force: true, maxRetries: 5 });
}
