// `npm run bench [-- NAME…]`: each figure beside its baseline from the same run.
import { cpus, totalmem } from 'node:os';
import { startCluster } from '../cluster/support/cluster';
import { campaign } from './campaign';
import { dashboard } from './dashboard';
import { embedded } from './embedded';
import { matching } from './matching';
import { idleMemory, uploads } from './memory';
import { moving } from './moving';
import { pages } from './pages';
import { portfolio } from './portfolio';
import { proxy } from './proxy';
import { saving } from './saving';
import { search } from './search';
import { workbooks } from './workbooks';

// Memory first, while no process has yet grown under load.
const benchmarks = {
  idle: idleMemory,
  uploads,
  proxy,
  saving,
  portfolio,
  pages,
  moving,
  dashboard,
  matching,
  embedded,
  workbooks,
  // Last, since PostgreSQL goes on vacuuming after the one, and mails go on leaving after the other.
  search,
  campaign,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in benchmarks));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from ${Object.keys(benchmarks).join(', ')}.`,
  );
  process.exit(1);
}

const stops = [];
try {
  const cluster =
    wanted.join() === 'embedded'
      ? undefined
      : await startCluster((stop) => stops.push(stop), { single: true });
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(
    `${cpus().length} × ${cpus()[0].model}, ${memory} GB, Node ${process.versions.node}\n`,
  );
  console.log(
    '| Work | Attestry | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |',
  );

  for (const [name, measure] of Object.entries(benchmarks)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    try {
      for await (const row of measure(cluster)) console.log(`| ${row.join(' | ')} |`);
    } catch (error) {
      console.error(`The benchmark "${name}" failed.`, error);
      process.exitCode = 1;
    }
  }
} finally {
  for (const stop of stops.reverse()) await stop();
}
