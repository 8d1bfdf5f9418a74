export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

/** Runs at the real speed from wherever it is put. Tests skip ahead; demo data starts in the past. */
export function movableClock() {
  let offset = 0;
  return {
    now: () => new Date(Date.now() + offset),
    advance: (milliseconds: number) => void (offset += milliseconds),
    set: (time: Date) => void (offset = time.getTime() - Date.now()),
  };
}
export type MovableClock = ReturnType<typeof movableClock>;

export const seconds = (count: number) => count * 1000;
export const minutes = (count: number) => count * seconds(60);
export const hours = (count: number) => count * minutes(60);
export const days = (count: number) => count * hours(24);

export const later = (time: Date, milliseconds: number) => new Date(time.getTime() + milliseconds);
