export interface Loop {
  /** Runs a pass now, or straight after the one under way. Resolves when that pass has ended. */
  wake(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs `pass` every `interval` and whenever woken, never twice at once. */
export function startLoop(
  interval: number,
  pass: (isStopping: () => boolean) => Promise<void>,
  onError: (error: unknown) => void,
): Loop {
  let stopping = false;
  let latest = Promise.resolve();
  let isQueued = false;

  function wake() {
    if (isQueued || stopping) return latest;
    isQueued = true;
    latest = latest
      .then(() => {
        isQueued = false;
        return pass(() => stopping);
      })
      .catch(onError);
    return latest;
  }

  const timer = setInterval(() => void wake(), interval);
  void wake();

  return {
    wake,
    stop() {
      stopping = true;
      clearInterval(timer);
      return latest;
    },
  };
}
