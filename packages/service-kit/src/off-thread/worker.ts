// A separate entry, so that a worker starts without loading the rest of the kit.
import type { Outcome } from './protocol';

/** The last line of a `*.worker.ts` file. Input and output are copied as by `structuredClone`. */
export function serveTask(task: (input: never) => unknown) {
  // Its service has gone, so nobody is waiting.
  process.once('disconnect', () => process.exit());

  process.once('message', (input) => {
    Promise.resolve(input as never)
      .then(task)
      .then(
        (output): Outcome => ({ output }),
        (error: unknown): Outcome => ({ failure: (error as Error | null)?.stack ?? String(error) }),
      )
      .then((outcome) => process.send?.(outcome))
      .catch(() => process.exit(1));
  });
}
