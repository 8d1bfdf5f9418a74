const hour = 3_600_000;

export const utcDate = (time: Date): string => time.toISOString().slice(0, 10);

/** The first day of that month, in UTC. */
export const monthOf = (time: Date): string => `${time.toISOString().slice(0, 7)}-01`;

/** The earliest date that it still is somewhere: a date lasts until it has ended at UTC-12. */
export const earliestToday = (now: Date): string => utcDate(new Date(now.getTime() - 12 * hour));

export const hasEnded = (date: string, now: Date): boolean => date < earliestToday(now);

/** The instant at which a date has ended everywhere. */
export const endOfDate = (date: string): Date => new Date(Date.parse(date) + 36 * hour);

const lastTimestamp = Date.parse('9999-12-31T23:59:59.999Z');

/** For an instant worked out from someone's date, since a `timestamp` has no year past 9999. */
export const timestampOf = (time: Date): string =>
  new Date(Math.min(time.getTime(), lastTimestamp)).toISOString();

export const addDays = (date: string, days: number): string =>
  utcDate(new Date(Date.parse(date) + days * 24 * hour));

/** Whether a date has yet to begin anywhere. In some places it is already tomorrow. */
export const isStillToCome = (date: string, now: Date): boolean => date > addDays(utcDate(now), 1);

/** The same day of that month or, if the month is shorter, its last. */
export function addMonths(date: string, months: number): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const end = new Date(0);
  end.setUTCFullYear(year, month + months, 0);
  end.setUTCDate(Math.min(day, end.getUTCDate()));
  return utcDate(end);
}
