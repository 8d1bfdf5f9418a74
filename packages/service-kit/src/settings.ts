import { z } from 'zod';
import { openedRanges } from './outbound/addresses';

export type Env = Record<string, string | undefined>;

/** A failure to start that the operator can mend. Its message is one line that names the cause. */
export class StartError extends Error {}

/** As in "Cannot use the broker at AMQP_URL: what happened. What to change." */
export const cannotUse = (server: string, reason: string, advice: string) =>
  new StartError(`Cannot use ${server}: ${reason}. ${advice}.`);

/** Each message completes a sentence that starts with the setting's name. */
export const setting = {
  text: () => z.string('must be set'),
  wholeNumber(min: number, max: number) {
    const message = `must be a whole number from ${min} to ${max}`;
    return z.coerce.number(message).int(message).min(min, message).max(max, message);
  },
  url: (...schemes: string[]) =>
    z.url({
      protocol: new RegExp(`^(${schemes.join('|')})$`),
      error: `must be a URL starting with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
    }),
  origin: () =>
    setting
      .url('http', 'https')
      .refine(
        (url) => !URL.canParse(url) || new URL(url).href === `${new URL(url).origin}/`,
        'must be an origin without a path, such as https://trust.example.com',
      )
      .transform((url) => new URL(url).origin),
  email: () => z.email('must be an e-mail address'),
};

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const positive = 'must be a number above 0';

export const serverSettings = z.object({
  HOST: setting.text().default('127.0.0.1'),
  PORT: setting.wholeNumber(0, 65_535).default(3000),
  LOG_LEVEL: z.enum(logLevels, `must be one of ${logLevels.join(', ')}`).default('info'),
});

/** What belongs to a process, however many servers it holds. */
export const processSettings = z.object({
  METRICS_HOST: setting.text().default('127.0.0.1'),
  METRICS_PORT: setting.wholeNumber(1, 65_535).optional(),
  DRAIN_SECONDS: setting.wholeNumber(0, 300).default(0),
});

export const platformSettings = serverSettings.extend({
  PUBLIC_URL: setting.origin(),
  INTERNAL_TOKEN: setting.text().min(32, 'must be at least 32 characters'),
  RATE_LIMIT_FACTOR: z.coerce
    .number(positive)
    .positive(positive)
    .max(1e6, 'must be at most 1000000')
    .default(1),
});

/** What every service reads. A service extends it with its own. */
export const serviceSettings = platformSettings.extend({
  CALLER_PUBLIC_KEY: setting.text(),
  /** During a rotation, these two are believed as well. */
  CALLER_PUBLIC_KEY_NEXT: setting.text().optional(),
  CALLER_PUBLIC_KEY_PREVIOUS: setting.text().optional(),
  DATABASE_URL: setting.url('postgres', 'postgresql').optional(),
  DATABASE_TIMEOUT_SECONDS: setting.wholeNumber(1, 3600).default(30),
  AMQP_URL: setting.url('amqp', 'amqps').optional(),
  AMQP_PREFIX: setting.text().default('attestry'),
  VENDORS_URL: setting.origin().optional(),
  ASSESSMENTS_URL: setting.origin().optional(),
  OUTBOUND_ALLOW: openedRanges,
});
export type ServiceSettings = z.output<typeof serviceSettings>;

/** An empty variable counts as unset. Messages never repeat a value, which may be a secret. */
export function readSettings<Schema extends z.ZodType>(schema: Schema, env: Env): z.output<Schema> {
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  if (result.success) return result.data;

  const [issue] = result.error.issues;
  throw new StartError(`${issue?.path.join('.')} ${issue?.message}.`.trim());
}
