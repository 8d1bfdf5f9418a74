// As the pages write them: "Jan 24, 2027" and "2:30 PM".
const dates = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
const times = new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone: 'UTC' });

/** A date without a time is read as UTC, and so is written as it was given. */
export const writeDate = (date: string) => dates.format(new Date(date));

export const writeTime = (time: string) =>
  `${writeDate(time)} at ${times.format(new Date(time))} UTC`;

/** Anyone can type any company name, so a request also says what has been checked. */
export function whoIsAsking(mailDomain: string, isReviewed: boolean): string {
  const domain = `The request comes from a company with a verified address at ${mailDomain}.`;
  return isReviewed ? domain : `${domain} This site's admins have not reviewed this company.`;
}
