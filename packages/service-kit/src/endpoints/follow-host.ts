import { setTimeout as sleep } from 'node:timers/promises';
import type { HostCompany } from '@attestry/contracts/shell';
import type { Call } from './internal-client';

export type CurrentHost = () => Promise<HostCompany | undefined>;

const patience = { atFirst: 1000, later: 300 };
const openFor = 5000;

/**
 * Tells whose name a page or a mail carries, if the installation is closed. It never fails: while
 * svc-vendors is down or slow, its last answer stands. So it must decide nobody's access.
 */
export function followHost(call: Call): CurrentHost {
  let known: HostCompany | null | undefined;
  let asking: Promise<void> | undefined;
  let askedAt = -Infinity;

  async function ask() {
    askedAt = performance.now();
    const reply = await call('GET /internal/host-company', {}).catch(() => undefined);
    if (reply) known = reply.host;
    asking = undefined;
  }

  return async () => {
    // Only a restart of svc-vendors closes an installation, so an open one waits for nothing.
    if (known === null) {
      if (performance.now() - askedAt > openFor) asking ??= ask();
      return undefined;
    }
    const wait = known ? patience.later : patience.atFirst;
    await Promise.race([(asking ??= ask()), sleep(wait, undefined, { ref: false })]);
    return known ?? undefined;
  };
}
