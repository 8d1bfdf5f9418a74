// As the pages write them: "Jan 24, 2027" and "Jan 24, 2027, 2:30 PM".
const dates = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
const times = new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone: 'UTC' });

/** A date without a time is read as UTC, and so is written as it was given. */
export const writeDate = (date: string) => dates.format(new Date(date));

export const writeTime = (time: string) =>
  `${writeDate(time)}, ${times.format(new Date(time))} UTC`;
