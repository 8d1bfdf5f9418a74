import type { ErrorBody } from '@attestry/contracts';
import { isDiskFull } from '../disk-full';

/** A refusal whose message is fit for the caller. Anything else thrown becomes a bare 500. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: {
      fields?: Record<string, string>;
      headers?: Record<string, string>;
      cause?: unknown;
    } = {},
  ) {
    super(message, { cause: details.cause });
  }

  get body(): ErrorBody {
    return { message: this.message, code: this.code, fields: this.details.fields };
  }
}

export const invalid = (message: string, fields?: Record<string, string>) =>
  new HttpError(400, 'invalid', message, { fields });

export const invalidField = (field: string, message: string) =>
  invalid(message, { [field]: message });

export const notSignedIn = (message = 'Please sign in to continue.', code = 'not_signed_in') =>
  new HttpError(401, code, message);

export const forbidden = (message: string, code = 'forbidden') => new HttpError(403, code, message);

export const closedInstallation = (message: string) => forbidden(message, 'closed_installation');

/** Also the answer for what exists but is not the caller's. */
export const notFound = (what: string) => new HttpError(404, 'not_found', `${what} not found.`);

export const noSuchEndpoint = () =>
  new HttpError(404, 'no_such_endpoint', 'There is no such endpoint.');

export const conflict = (message: string, code = 'wrong_state') =>
  new HttpError(409, code, message);

export const tooLarge = (message: string) => new HttpError(413, 'too_large', message);

export const unsupportedType = (message: string) => new HttpError(415, 'unsupported_type', message);

function inWords(seconds: number): string {
  const [count, unit] =
    seconds < 90
      ? [seconds, 'second']
      : seconds < 5400
        ? [Math.ceil(seconds / 60), 'minute']
        : [Math.ceil(seconds / 3600), 'hour'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

export function tooManyRequests(wait: number, message = 'Too many requests.') {
  const retryAfter = Math.max(1, Math.ceil(wait / 1000));
  return new HttpError(
    429,
    'too_many_requests',
    `${message} Try again in ${inWords(retryAfter)}.`,
    { headers: { 'Retry-After': String(retryAfter) } },
  );
}

export function unavailable(cause?: unknown) {
  const [code, message] = isDiskFull(cause)
    ? ['disk_full', "The server's disk is full. Please tell whoever runs Attestry."]
    : ['unavailable', 'This part of Attestry is unavailable. Please try again shortly.'];
  return new HttpError(503, code, message, { cause });
}
