import { join } from 'node:path';
import { answersOk, freePort, host, startServer } from '../../infra/processes.mjs';

/** Another process of a deployable, outside the cluster, with other settings or another artefact. */
export async function startExtra(
  cluster,
  name,
  changes = {},
  cwd = cluster.deployments[name].image,
) {
  const PORT = await freePort();
  const origin = `http://${host}:${PORT}`;
  const own = { PORT, METRICS_PORT: '', DRAIN_SECONDS: '0', PUBLIC_URL: origin };
  const server = await startServer(process.execPath, ['main.mjs'], {
    cwd,
    env: { ...cluster.settingsOf(name), ...own, ...changes },
    logPath: join(cluster.folder, `extra-${PORT}.log`),
    isReady: () => answersOk(`${origin}/readyz`),
  });
  return { origin, stop: server.stop };
}
