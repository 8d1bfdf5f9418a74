import { setTimeout as sleep } from 'node:timers/promises';
import { services } from '../cluster/support/manifests';
import { pdfWith } from '../support/site';
import { figure } from './support/figures';

async function residentMegabytes({ deployments }, name) {
  const [{ metricsUrl }] = deployments[name].pods;
  const metrics = await (await fetch(metricsUrl)).text();
  return Number(/^process_resident_memory_bytes (\S+)/m.exec(metrics)[1]) / 1e6;
}

export async function* idleMemory(cluster) {
  await sleep(20_000);
  for (const name of ['gateway', ...services]) {
    yield figure(`Idle: ${name}`, await residentMegabytes(cluster, name), ' MB', { most: 150 });
  }
}

export async function* uploads(cluster) {
  const { id: vendorId, client } = await cluster.site.newCompany();
  const bytes = Buffer.alloc(10 * 2 ** 20, '\n');
  pdfWith(['Report']).copy(bytes);
  const watched = ['gateway', 'svc-documents'];
  const read = () => Promise.all(watched.map((name) => residentMegabytes(cluster, name)));
  const idle = await read();

  let isDone = false;
  const uploading = Promise.all(
    Array.from({ length: 20 }, () =>
      client.call('POST /api/vendors/:vendorId/documents', {
        params: { vendorId },
        body: { category: 'other', title: 'Report' },
        file: { name: 'report.pdf', bytes },
      }),
    ),
  ).finally(() => (isDone = true));
  const samples = [];
  const sampling = (async () => {
    for (; !isDone; await sleep(50)) samples.push(await read());
  })();
  await Promise.all([uploading, sampling]);

  for (const [index, name] of watched.entries()) {
    const growth = Math.max(...samples.map((sample) => sample[index])) - idle[index];
    yield figure(`20 uploads of 10 MB at once: growth of ${name}`, growth, ' MB', { most: 100 });
  }
}
