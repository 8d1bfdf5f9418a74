import { splitRoute } from '@attestry/contracts';

export interface Call {
  route: string;
  params: Record<string, string>;
  query: Record<string, string>;
  body: unknown;
  headers: Record<string, string>;
}

class Reply {
  constructor(
    readonly status: number,
    readonly body: unknown,
    readonly headers: Record<string, string> = {},
  ) {}
}

/** An error reply, such as `refuse(409, 'Already sent')`. */
export const refuse = (status: number, message: string, more: object = {}) =>
  new Reply(status, { message, code: 'refused', ...more });

/** One page of a list. */
export const paged = (items: unknown[], total = items.length, capped = false) =>
  new Reply(200, items, {
    'X-Total-Count': String(total),
    ...(capped && { 'X-Total-Capped': 'true' }),
  });

function match(route: string, method: string, pathname: string) {
  const declared = splitRoute(route);
  const pattern = new RegExp(`^${declared.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`);
  const found = declared.method === method ? pattern.exec(pathname) : null;
  return found && { ...found.groups };
}

/**
 * Answers `fetch` by route, with a value or a function of the call. A function that throws is a
 * lost connection. Returns the calls made so far.
 */
export function fakeApi(handlers: Record<string, object | ((call: Call) => unknown)>): Call[] {
  const calls: Call[] = [];

  async function answer(address: string, init: RequestInit) {
    const url = new URL(address, location.origin);
    const method = init.method ?? 'GET';
    for (const [route, handler] of Object.entries(handlers)) {
      const params = match(route, method, url.pathname);
      if (!params) continue;
      const call = {
        route,
        params,
        query: Object.fromEntries(url.searchParams),
        body: typeof init.body === 'string' ? JSON.parse(init.body) : undefined,
        headers: { ...init.headers } as Record<string, string>,
      };
      calls.push(call);
      const result = typeof handler === 'function' ? await handler(call) : handler;
      return result instanceof Reply ? result : new Reply(200, result);
    }
    return refuse(404, `The test does not answer ${method} ${url.pathname}`);
  }

  globalThis.fetch = (async (address: string, init: RequestInit = {}) => {
    const { status, body, headers } = await answer(address, init);
    const text = JSON.stringify(body);
    return {
      ok: status < 300,
      status,
      statusText: '',
      headers: new Headers(headers),
      text: async () => text,
      json: async () => JSON.parse(text),
      blob: async () => new Blob([text]),
    };
  }) as typeof fetch;

  return calls;
}
