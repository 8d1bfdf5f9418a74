import { useEffect, useEffectEvent, useState } from 'react';

const countdownSeconds = 3;
const preferenceKey = 'attestry.autoAdvance';

// Storage throws where the browser blocks it; the choice then lasts only for this page.
function readPreference(): boolean {
  try {
    return localStorage.getItem(preferenceKey) !== 'off';
  } catch {
    return true;
  }
}

function savePreference(isOn: boolean) {
  try {
    localStorage.setItem(preferenceKey, isOn ? 'on' : 'off');
  } catch {
    // See above.
  }
}

interface Options {
  questionId: number;
  /** Holds the countdown where it is. */
  paused: boolean;
  onElapsed: () => void;
}

/** The countdown from choosing an answer to the next question. */
export function useAutoAdvance({ questionId, paused, onElapsed }: Options) {
  const [isOn, setOn] = useState(readPreference);
  const [countdown, setCountdown] = useState<{ questionId: number; seconds: number }>();
  if (countdown && countdown.questionId !== questionId) setCountdown(undefined);

  const tick = useEffectEvent(() => {
    if (!countdown) return;
    const seconds = countdown.seconds - 1;
    setCountdown(seconds > 0 ? { ...countdown, seconds } : undefined);
    if (seconds === 0) onElapsed();
  });

  useEffect(() => {
    if (!countdown || paused) return;
    const timer = setTimeout(tick, 1000);
    return () => clearTimeout(timer);
  }, [countdown, paused]);

  return {
    isOn,
    /** Undefined unless it has been started. */
    secondsLeft: countdown?.seconds,
    start: () => setCountdown(isOn ? { questionId, seconds: countdownSeconds } : undefined),
    cancel: () => setCountdown(undefined),
    setOn(next: boolean) {
      setOn(next);
      savePreference(next);
      setCountdown(undefined);
    },
  };
}
