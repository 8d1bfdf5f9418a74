import { fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { tooLarge } from '../http/errors';
import type { Outcome } from './protocol';
import { createSlots, taskOwner } from './slots';

export interface TaskLimits {
  milliseconds: number;
  /** Of JavaScript heap. Buffers, which lie outside it, may add a little. */
  megabytes: number;
  /** Past a limit, the call rejects with a 413 that says this, in place of `TaskLimitError`. */
  refusal?: string;
}

/** The task ran out of time or memory, which says that its input was too much. */
export class TaskLimitError extends Error {}

const besideHeap = 256;
const forTheServer = 384;

// Past a container's limit, the system kills the server along with its workers.
const containerMegabytes = (process.constrainedMemory() || Infinity) / 2 ** 20;
const budget = Math.floor(Math.max(containerMegabytes - forTheServer, besideHeap));
const inTurn = createSlots(budget);

const residentLimit = ({ megabytes }: TaskLimits) => Math.min(megabytes + besideHeap, budget);

// A process and not a thread: a thread that runs out of memory can take its server with it.
function runWorker(source: string, input: unknown, limits: TaskLimits) {
  const { milliseconds, megabytes, refusal } = limits;
  const overLimit = () =>
    refusal ? tooLarge(refusal) : new TaskLimitError('A task ran out of time or memory');
  const bundled = source.replace(/\.ts$/, '.mjs');
  const isBundled = existsSync(bundled);
  const child = fork(isBundled ? bundled : source, [String(residentLimit(limits))], {
    execArgv: [`--max-old-space-size=${megabytes}`, ...(isBundled ? [] : ['--import', 'tsx'])],
    // It reads strangers' files, so it gets none of the service's secrets.
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout: milliseconds,
    killSignal: 'SIGKILL',
  });

  // Requests come first, but not so far that a busy server's workers run out of time.
  child.once('spawn', () => {
    try {
      setPriority(child.pid as number, Math.min(getPriority() + 5, 19));
    } catch {
      // It has ended already, or the system does not allow it.
    }
  });

  let errors = '';
  child.stderr?.on('data', (text: Buffer) => (errors = (errors + text.toString()).slice(0, 4000)));

  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.once('close', (status, signal) =>
      reject(
        signal === 'SIGKILL' || errors.includes('out of memory')
          ? overLimit()
          : new Error(`A worker ended with ${status ?? signal}: ${errors}`),
      ),
    );
    child.once('message', (outcome: Outcome) =>
      'output' in outcome ? resolve(outcome.output) : reject(new Error(outcome.failure)),
    );
    child.send(input as object, () => undefined);
  }).finally(() => child.kill('SIGKILL'));
}

/** Runs a `*.worker.ts` file's task away from requests, in its company's turn and under limits. */
export function inSubprocess<Task extends (input: never) => unknown>(
  worker: URL,
  limits: TaskLimits,
) {
  return (input: Parameters<Task>[0]) =>
    inTurn(taskOwner.getStore() ?? '', residentLimit(limits), () =>
      runWorker(fileURLToPath(worker), input, limits),
    ) as Promise<Awaited<ReturnType<Task>>>;
}
