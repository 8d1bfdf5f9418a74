import { test as base } from '../../browser/support';
import { startCluster } from './cluster';

export { expect } from '@playwright/test';

export const test = base.extend({
  cluster: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const stops = [];
      try {
        await provide(await startCluster((stop) => stops.push(stop)));
      } finally {
        for (const stop of stops.reverse()) await stop();
      }
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  site: [({ cluster }, provide) => provide(cluster.site), { scope: 'worker' }],
  baseURL: ({ site }, provide) => provide(site.origin),
});
