import { z } from 'zod';

// PostgreSQL cannot store NUL, and half a surrogate pair is not text in any encoding.
// eslint-disable-next-line no-control-regex
const unstorable = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f]|\p{Surrogate}/u;

export const isStorable = (value: string) => !unstorable.test(value);

/** Trimmed text of any number of lines. `label` starts each message, as in "Notes must be…". */
export const paragraph = (label: string, max: number) =>
  z
    .string({
      error: ({ input }) => (input == null ? `${label} is required` : `${label} must be text`),
    })
    .trim()
    .max(max, `${label} must be at most ${max.toLocaleString('en')} characters`)
    .refine(isStorable, `${label} contains a character that cannot be stored`);

/** Trimmed text on one line, which may be empty. */
export const line = (label: string, max: number) =>
  paragraph(label, max).refine((value) => !/[\r\n]/.test(value), `${label} must be on one line`);

export const requiredLine = (label: string, max: number) =>
  line(label, max).min(1, `${label} is required`);

/** Forms send an untouched field as '', so that and null both mean "none". Absent stays absent. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .preprocess(
      (value: z.input<Schema> | '' | null) =>
        typeof value === 'string' && value.trim() === '' ? null : value,
      schema.nullable(),
    )
    .optional();

function parseIfText(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export const objectOrJsonText = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value: z.input<Schema> | string) => parseIfText(value), schema);

/** An address, trimmed and in lower case, so that equal addresses are equal strings. */
export const emailAddress = (message = 'Please enter a valid email address') =>
  z
    .string({ error: message })
    .trim()
    .toLowerCase()
    .max(254, message)
    .regex(z.regexes.html5Email, message)
    .regex(/@.+\..+$/, message);

const invalidWebsite = 'Please enter a valid website URL';

function isWebAddress(value: string): boolean {
  try {
    const { protocol, hostname, username } = new URL(value);
    return /^https?:$/.test(protocol) && /\w\.\w/.test(hostname) && !username && !/\s/.test(value);
  } catch {
    return false;
  }
}

// A colon followed by a digit is a port ("acme.com:8443"), not the end of a scheme.
const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i;

export const webAddress = (max = 300) =>
  line('Website', max)
    .overwrite((value) => (hasScheme.test(value) ? value : `https://${value}`))
    .refine(isWebAddress, invalidWebsite);

/** A date without a time, `YYYY-MM-DD`. */
export const calendarDate = (label: string) =>
  z.iso
    .date(`${label} must be a date written as YYYY-MM-DD`)
    .refine((value) => value >= '1900', `${label} must be after the year 1900`);

/** An opaque id. One that names nothing is a 404, not a 400. */
export const id = z.string().regex(/^[\w-]{1,64}$/, 'Not a valid id');

/** An instant in a reply or an event, as ISO 8601 text in UTC. */
export const timestamp = z.iso.datetime();

export const wholeNumber = (message: string, min: number, max: number) =>
  z.number(message).int(message).min(min, message).max(max, message);

/** A query holds only text. The default bounds are within PostgreSQL's `integer`. */
export const numberInQuery = (message: string, min = 0, max = 2_000_000_000) =>
  z.coerce.number<number>(message).int(message).min(min, message).max(max, message);

const fromOneTo = (name: string, max: number) =>
  numberInQuery(`${name} must be a whole number from 1 to ${max.toLocaleString('en')}`, 1, max);

/** The query of every paged list; extend it with the list's own filters. */
export const pageQuery = z.object({
  page: fromOneTo('page', 1_000_000).default(1),
  pageSize: fromOneTo('pageSize', 200).default(50),
});
export type PageQuery = z.output<typeof pageQuery>;

export const sortDirection = z.enum(['asc', 'desc'], 'Direction must be asc or desc');

export const searchText = line('Search text', 200).optional();

export const success = z.object({ success: z.literal(true) });
