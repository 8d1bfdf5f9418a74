const isCalendarDate = (value: string) => /^\d{4}-\d{2}-\d{2}$/.test(value);

// Making a formatter takes far longer than using one, and a list has many dates.
function formatter(options: Intl.DateTimeFormatOptions) {
  const made: Partial<Record<'UTC' | 'local', Intl.DateTimeFormat>> = {};
  return (value: string) => {
    const date = new Date(value);
    if (Number.isNaN(date.getTime())) return String(date);
    // A calendar date parses as midnight UTC, so only UTC shows it as written.
    const timeZone = isCalendarDate(value) ? 'UTC' : undefined;
    const format = (made[timeZone ?? 'local'] ??= new Intl.DateTimeFormat('en-US', {
      ...options,
      timeZone,
    }));
    return format.format(date);
  };
}

/** "Mar 5, 2026". A `YYYY-MM-DD` date reads the same in every zone; an instant is shown locally. */
export const formatDate = formatter({ dateStyle: 'medium' });

/** "Mar 2026" */
export const formatMonth = formatter({ month: 'short', year: 'numeric' });

/** "Mar 5, 2026, 2:30 PM" */
export const formatDateTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });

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
