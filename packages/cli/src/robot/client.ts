import { buildUrl, splitRoute, type CallInput, type CallOutput } from '@attestry/contracts';
import type { Api } from '@attestry/contracts/api';

interface RawInput {
  params?: object;
  query?: object;
  body?: unknown;
  headers?: Record<string, string>;
  /** Makes the body multipart, with `body` as its text fields. */
  file?: { name: string; bytes: Uint8Array<ArrayBuffer> };
}

type Input<Route extends keyof Api> = CallInput<Route, Api[Route]> &
  Pick<RawInput, 'headers' | 'file'>;

function encode({ body, file }: RawInput): FormData | string | undefined {
  if (!file) return body === undefined ? undefined : JSON.stringify(body);

  const form = new FormData();
  for (const [name, value] of Object.entries(body ?? {})) {
    if (value) form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  form.set('file', new Blob([file.bytes]), file.name);
  return form;
}

/** One person's browser, without the pages: it calls the gateway and keeps its cookies. */
export class Client {
  readonly cookies = new Map<string, string>();

  /** With a `token`, it is a script. */
  constructor(
    readonly origin: string,
    readonly token?: string,
  ) {}

  /** Resolves to the reply, whatever its status. */
  async send(route: string, input: RawInput = {}): Promise<Response> {
    const body = encode(input);
    const response = await fetch(this.origin + buildUrl(route, input.params, input.query), {
      method: splitRoute(route).method,
      body,
      headers: {
        cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(typeof body === 'string' && { 'content-type': 'application/json' }),
        ...input.headers,
      },
    });

    for (const header of response.headers.getSetCookie()) {
      const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  /** Resolves to the body of a success, and throws on anything else. */
  async call<Route extends keyof Api>(
    route: Route,
    input?: Input<Route>,
  ): Promise<CallOutput<Api[Route]>> {
    const response = await this.send(route, input);
    if (!response.ok) throw new Error(`${route} gave ${response.status}: ${await response.text()}`);

    const total = response.headers.get('x-total-count');
    const isJson = response.headers.get('content-type')?.includes('json');
    const body: unknown = await (isJson ? response.json() : response.arrayBuffer());
    return (total === null ? body : { items: body, total: Number(total) }) as CallOutput<
      Api[Route]
    >;
  }
}
