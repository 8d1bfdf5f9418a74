const isCalendarDate = (value: string) => /^\d{4}-\d{2}-\d{2}$/.test(value);

// A calendar date parses as midnight UTC, so only UTC shows it as written.
const format = (value: string, options: Intl.DateTimeFormatOptions) =>
  new Date(value).toLocaleString('en-US', {
    ...options,
    timeZone: isCalendarDate(value) ? 'UTC' : undefined,
  });

/** "Mar 5, 2026". A `YYYY-MM-DD` date reads the same in every zone; an instant is shown locally. */
export const formatDate = (value: string) => format(value, { dateStyle: 'medium' });

/** "Mar 2026" */
export const formatMonth = (value: string) => format(value, { month: 'short', year: 'numeric' });

/** "Mar 5, 2026, 2:30 PM" */
export const formatDateTime = (value: string) =>
  format(value, { dateStyle: 'medium', timeStyle: 'short' });

/** The date on the person's own calendar, as `YYYY-MM-DD`. */
export const today = (now = new Date()) =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const formatNumber = (value: number) => value.toLocaleString('en-US');

/** In whole kilobytes, and never "0 KB" for a file with something in it. */
export const formatFileSize = (bytes: number) =>
  `${formatNumber(bytes === 0 ? 0 : Math.max(1, Math.round(bytes / 1024)))} KB`;

/** "1 view", "1,200 views" */
export const plural = (count: number, one: string, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
