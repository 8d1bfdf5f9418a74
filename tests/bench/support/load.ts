// wrk and pgbench are written in C, so the client takes little from the cores that it shares.
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from '../../cluster/support/programs';
import { findPrograms } from '../../infra/programs.mjs';

export const programs = findPrograms({ benchmarks: true });

const seconds = 4;
// Every text here is ASCII, which Lua and JSON quote alike.
const lua = JSON.stringify;

/** Goes round `requests`, and fails if any is not answered with success. */
export async function wrk({ folder }, origin, requests, { clients = 8, headers = {} } = {}) {
  const script = join(folder, 'requests.lua');
  const table = Object.entries(headers).map(([name, value]) => `[${lua(name)}] = ${lua(value)}`);
  const formatted = requests.map(
    ({ method = 'GET', path, body }) =>
      `wrk.format(${lua(method)}, ${lua(path)}, {${table.join()}}, ${body ? lua(JSON.stringify(body)) : 'nil'})`,
  );
  await writeFile(
    script,
    `local all, turn = nil, 0
    function init() all = {${formatted.join()}} end
    function request() turn = turn % #all + 1; return all[turn] end
    function done(summary, latency)
      local errors = summary.errors
      print(summary.requests / summary.duration * 1e6, latency:percentile(95) / 1e3,
        errors.status + errors.connect + errors.read + errors.write + errors.timeout)
    end`,
  );

  const args = ['-t1', `-c${clients}`, `-d${seconds}s`, '--timeout=10s', '-s', script, origin];
  const last = (await run(programs.wrk, args)).trim().split('\n').at(-1);
  const [rate, p95, failed] = last.split('\t').map(Number);
  if (failed > 0) throw new Error(`${failed} requests like ${requests[0].path} failed`);
  return { rate, p95 };
}

/** Each of `scripts` is one request's statements, and counts as one. */
export async function pgbench({ folder, superuserUrl }, scripts, { clients = 8 } = {}) {
  const directory = await mkdtemp(join(folder, 'pgbench-'));
  const files = scripts.map((script, index) => join(directory, `${index}.sql`));
  await Promise.all(scripts.map((script, index) => writeFile(files[index], script.join(';\n'))));

  const url = Object.assign(new URL(superuserUrl), { pathname: 'attestry' }).href;
  const args = ['-n', `-c${clients}`, `-T${seconds}`, ...files.flatMap((it) => ['-f', it]), url];
  // As the services set up their own connections.
  const settings = [
    'search_path=assessments,vendors,public',
    'jit=off',
    'max_parallel_workers_per_gather=0',
  ];
  const env = { PGOPTIONS: settings.map((setting) => `-c ${setting}`).join(' ') };
  return { rate: Number(/^tps = ([\d.]+)/m.exec(await run(programs.pgbench, args, { env }))[1]) };
}
