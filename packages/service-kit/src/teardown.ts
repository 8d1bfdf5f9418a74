export type OnStop = (step: () => unknown) => void;

/**
 * Runs `start`, which registers a step to undo each thing it sets up. The steps run last first:
 * on `stop`, or at once if `start` throws.
 */
export async function startWithTeardown<Started>(
  start: (onStop: OnStop) => Promise<Started>,
): Promise<Started & { stop(): Promise<void> }> {
  const steps: (() => unknown)[] = [];

  async function stop() {
    const failures: unknown[] = [];
    for (const step of steps.splice(0).reverse()) {
      try {
        await step();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw new AggregateError(failures, 'Could not stop cleanly');
  }

  try {
    return { ...(await start((step) => void steps.push(step))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
