import { apiTokenPrefix, type ServiceName } from '@attestry/contracts';
import type { Session } from '@attestry/contracts/shell';
import {
  callerHeader,
  clientAgentHeader,
  clientIpHeader,
  cookiesFor,
  createTokenSigner,
  hashSecret,
  notSignedIn,
  type Call,
  type CallerClaims,
} from '@attestry/service-kit';
import type { Context } from 'koa';
import type { Settings } from '../settings';

export interface Identity {
  session: Session | null;
  /** The headers that vouch for this caller to one service. */
  headersFor(service: ServiceName): Promise<Record<string, string>>;
}

export type Identify = (ctx: Context) => Promise<Identity>;

const isSecret = (value?: string): value is string => /^[\w-]{43}$/.test(value ?? '');

const bearerOf = (ctx: Context) => /^Bearer(?: +(.*))?$/i.exec(ctx.get('authorization'));

function claimsOf(session: Session, signInId: string, signedInAt: string): CallerClaims {
  const { account, isAdmin, vendor, secondFactorRequiredBy } = session;
  return {
    account: { id: account.id, email: account.email, isAdmin, signInId, signedInAt },
    company: vendor && { id: vendor.id, role: vendor.role },
    proofHolder: null,
    ...(secondFactorRequiredBy && { lacksSecondFactor: true }),
  };
}

/**
 * Turns an API token, or else cookies, into a caller. Nothing is cached, so a revoked token or an
 * ended sign-in stops working at once.
 */
export function createIdentify(settings: Settings, call: Call): Identify {
  const cookies = cookiesFor(settings.PUBLIC_URL);
  const sign = createTokenSigner(settings.CALLER_PRIVATE_KEY);

  async function byToken(ctx: Context, secret = '') {
    const isToken =
      secret.startsWith(apiTokenPrefix) && isSecret(secret.slice(apiTokenPrefix.length));
    const { bearer } = isToken
      ? await call('POST /internal/tokens/resolve', { body: { secret } })
      : { bearer: null };
    if (!bearer) {
      ctx.set('WWW-Authenticate', 'Bearer error="invalid_token"');
      throw notSignedIn('This API token is unknown, has expired or was revoked.', 'invalid_token');
    }

    const { token, session } = bearer;
    // A token is never a recent sign-in.
    const claims = { ...claimsOf(session, token.id, new Date(0).toISOString()), token };
    return { session: null, claims };
  }

  async function byCookies(ctx: Context) {
    const secret = ctx.cookies.get(cookies.signIn.name);
    const proof = ctx.cookies.get(cookies.proof.name);
    const { signIn } = isSecret(secret)
      ? await call('POST /internal/sessions/resolve', { body: { secret } })
      : { signIn: null };

    const claims: CallerClaims = {
      ...(signIn
        ? claimsOf(signIn.session, signIn.id, signIn.signedInAt)
        : { account: null, company: null }),
      proofHolder: isSecret(proof) ? hashSecret(proof) : null,
    };
    return { session: signIn?.session ?? null, claims };
  }

  return async (ctx) => {
    const bearer = bearerOf(ctx);
    const { session, claims } = await (bearer ? byToken(ctx, bearer[1]) : byCookies(ctx));

    return {
      session,
      headersFor: async (service) => ({
        [callerHeader]: await sign(claims, service),
        [clientIpHeader]: ctx.ip,
        [clientAgentHeader]: ctx
          .get('user-agent')
          .replace(/[^ -~]/g, '')
          .slice(0, 300),
      }),
    };
  };
}
