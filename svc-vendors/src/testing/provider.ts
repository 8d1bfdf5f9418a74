import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { decodeJwt, SignJWT } from 'jose';

// An address of its own, so that opening it opens none of the other servers on loopback.
const host = '127.0.0.2';
export const providerRange = `${host}/32`;

export const newSigningKey = () => generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;

const loginPage = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><label>Provider account <input name="login"></label><button>Log In</button></form>`;

/**
 * oidc-provider on loopback. `people` holds each subject's claims, which it gives out through
 * UserInfo alone, as Okta does. Set `forgery` to have ID tokens changed and signed again.
 */
export async function startProvider(origin) {
  const { default: Provider } = await import('oidc-provider');
  const server = createServer();
  await once(server.listen(0, host), 'listening');
  const key = newSigningKey();
  const provider = {
    issuer: `http://${host}:${server.address().port}`,
    clientId: 'attestry',
    clientSecret: randomUUID(),
    people: new Map(),
    /** `{ claims, key }` */
    forgery: undefined,
    /** `'refusing'` drops each connection, and `'failing'` answers 503. */
    outage: undefined,
    /** Returns the new person's claims, which can be changed later. */
    add(claims) {
      const person = { sub: randomUUID(), email_verified: true, name: 'Sam Doe', ...claims };
      provider.people.set(person.sub, person);
      return person;
    },
    logIn,
    stop: () => new Promise((done) => server.close(done).closeAllConnections()),
  };

  // It warns of its in-memory store, which is what a test wants.
  const { warn } = console;
  console.warn = () => {};
  const oidc = new Provider(provider.issuer, {
    clients: [
      {
        client_id: provider.clientId,
        client_secret: provider.clientSecret,
        redirect_uris: [`${origin}/signin/sso/return`],
      },
    ],
    jwks: { keys: [{ ...key.export({ format: 'jwk' }), kid: 'only' }] },
    cookies: { keys: [randomUUID()] },
    claims: {
      email: ['email', 'email_verified'],
      profile: ['name', 'preferred_username'],
      groups: ['groups'],
    },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, accountId) => ({ accountId, claims: () => provider.people.get(accountId) }),
    async loadExistingGrant({ oidc: { session, client } }) {
      const grant = new oidc.Grant({ accountId: session.accountId, clientId: client.clientId });
      grant.addOIDCScope('openid email profile groups');
      await grant.save();
      return grant;
    },
  });
  console.warn = warn;

  oidc.use(async (ctx, next) => {
    await next();
    if (!provider.forgery || !ctx.body?.id_token) return;
    ctx.body.id_token = await new SignJWT({
      ...decodeJwt(ctx.body.id_token),
      ...provider.forgery.claims,
    })
      .setProtectedHeader({ alg: 'RS256', kid: 'only' })
      .sign(provider.forgery.key ?? key);
  });

  const handle = oidc.callback();
  server.on('request', async (req, res) => {
    if (provider.outage === 'refusing') return req.socket.destroy();
    if (provider.outage === 'failing') return res.writeHead(503).end('Down for maintenance');
    if (!req.url.startsWith('/interaction/')) return handle(req, res);
    if (req.method === 'GET')
      return res.writeHead(200, { 'content-type': 'text/html' }).end(loginPage);

    const accountId = new URLSearchParams(await text(req)).get('login');
    const result = provider.people.has(accountId)
      ? { login: { accountId } }
      : { error: 'access_denied', error_description: 'This person is not assigned.' };
    await oidc.interactionFinished(req, res, result);
  });

  /** Does what a browser would at `url`, and returns the query that it is sent back with. */
  async function logIn(url, { sub }) {
    const cookies = new Map();
    while (url.startsWith(provider.issuer)) {
      const reply = await fetch(url, {
        redirect: 'manual',
        headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
        ...(url.includes('/interaction/') && { method: 'POST', body: `login=${sub}` }),
      });
      const page = await reply.text();
      if (!reply.headers.has('location'))
        throw new Error(`The provider gave ${reply.status}: ${page}`);
      for (const header of reply.headers.getSetCookie())
        cookies.set(...header.split(';')[0].split('='));
      url = new URL(reply.headers.get('location'), url).href;
    }
    return new URL(url).search;
  }

  return provider;
}
