import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { findPrograms } from '../../infra/programs.mjs';

export const programs = findPrograms();

/** Resolves to what a program printed, and rejects with all of it if the program fails. */
export async function run(program, args, { input, ...options } = {}) {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 26, ...options });
  running.child.stdin.end(input);
  try {
    return (await running).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}
