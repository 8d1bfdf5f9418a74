import { buildUrl, splitRoute, type CallInput, type CallOutput } from '@attestry/contracts';
import type { Api } from '@attestry/contracts/api';
import { NetworkError } from './ApiError';
import { failure, headersFor } from './sessionLink';

export type ApiRoute = keyof Api;
export type ReadRoute = Extract<ApiRoute, `GET ${string}`>;
export type Input<R extends ApiRoute> = CallInput<R, Api[R]>;
export type Output<R extends ApiRoute> = CallOutput<Api[R]>;

/** The input may be left out when nothing in it is required. */
export type InputArguments<Given, Rest extends unknown[] = []> =
  Record<never, never> extends Given
    ? [input?: Given, ...rest: Rest]
    : [input: Given, ...rest: Rest];

interface CallOptions {
  /** Send the same key when retrying a call that creates something. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

export interface UntypedCall extends CallOptions {
  params?: object;
  query?: object;
  body?: unknown;
}

/** Runs a step of a request, telling a lost connection from a deliberate abort. */
async function overNetwork<T>(step: Promise<T>, signal?: AbortSignal): Promise<T> {
  try {
    return await step;
  } catch (cause) {
    throw signal?.aborted ? cause : new NetworkError({ cause });
  }
}

/** Resolves only with a successful response. */
export async function send(route: string, call: UntypedCall = {}): Promise<Response> {
  const { params, query, body, idempotencyKey, signal } = call;
  const headers = headersFor(idempotencyKey);
  if (body !== undefined) headers['Content-Type'] = 'application/json';

  const response = await overNetwork(
    fetch(buildUrl(route, params, query), {
      method: splitRoute(route).method,
      credentials: 'include',
      headers,
      body: body === undefined ? undefined : JSON.stringify(body),
      signal,
    }),
    signal,
  );
  if (response.ok) return response;
  throw failure(response.status, await overNetwork(response.text(), signal), response.statusText);
}

export async function callJson(route: string, call: UntypedCall = {}): Promise<unknown> {
  const response = await send(route, call);
  const data: unknown = JSON.parse(await overNetwork(response.text(), call.signal));
  const total = response.headers.get('X-Total-Count');
  if (total === null) return data;
  const capped = response.headers.get('X-Total-Capped') === 'true';
  return { items: data, total: Number(total), capped };
}

/** Calls an endpoint by its declared route. Rejects with an `ApiError` or a `NetworkError`. */
export const api = callJson as <R extends ApiRoute>(
  route: R,
  ...input: InputArguments<Input<R> & CallOptions>
) => Promise<Output<R>>;

/** `crypto.randomUUID` is missing on a plain-HTTP origin; this works on any. */
export const newIdempotencyKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
