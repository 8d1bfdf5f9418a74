import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs the built `attestry` command as a process of its own, with only these settings. */
export function attestry(args, settings, { script = 'packages/cli/dist/attestry.mjs', cwd } = {}) {
  // Of jest's tests, only the demo gives PGlite enough work to repay the time of optimising it.
  const isBrief = typeof jest !== 'undefined' && !args.includes('--demo');
  const flags = isBrief ? ['--liftoff-only'] : [];
  const child = spawn(process.execPath, [...flags, script, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...settings },
  });
  let output = '';
  const exited = once(child, 'close').then(([status]) => ({ status, output }));

  const running = new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
        if (output.includes('Ctrl-C')) resolve(output);
      });
    }
    exited.then(() => reject(new Error(`attestry ended before it was running:\n${output}`)));
  });
  // A test that expects a refusal waits for `exited` instead.
  running.catch(() => {});

  return {
    /** Resolves to what it has printed, once it serves. */
    running,
    exited,
    stop(signal = 'SIGINT') {
      child.kill(signal);
      return exited;
    },
  };
}
