import type { IncomingHttpHeaders } from 'node:http';
import { apiTokenPrefix, type ServiceName } from '@attestry/contracts';
import type { Session } from '@attestry/contracts/shell';
import {
  callerHeader,
  clientAgentHeader,
  clientIpHeader,
  cookiesFor,
  createTokenSigner,
  hashSecret,
  HttpError,
  requestIdHeader,
  type Call,
  type CallerClaims,
} from '@attestry/service-kit';
import { parseCookie } from 'cookie';
import type { Settings } from '../settings';

export interface Identity {
  session: Session | null;
  /** The headers that vouch for this caller to one service, and name the request. */
  headersFor(service: ServiceName): Promise<Record<string, string>>;
}

export type Identify = (
  headers: IncomingHttpHeaders,
  ip: string,
  requestId: string,
) => Promise<Identity>;

const isSecret = (value?: string): value is string => /^[\w-]{43}$/.test(value ?? '');

const invalidToken = () =>
  new HttpError(401, 'invalid_token', 'This API token is unknown, has expired or was revoked.', {
    headers: { 'WWW-Authenticate': 'Bearer error="invalid_token"' },
  });

function claimsOf(session: Session, signInId: string, signedInAt: string): CallerClaims {
  const { account, isAdmin, vendor, secondFactorRequiredBy, signOnRequired } = session;
  return {
    account: { id: account.id, email: account.email, isAdmin, signInId, signedInAt },
    company: vendor && { id: vendor.id, role: vendor.role },
    proofHolder: null,
    ...(secondFactorRequiredBy && { lacksSecondFactor: true }),
    ...(signOnRequired && {
      lacksSignOn: { admin: !!signOnRequired.admin, company: !!signOnRequired.company },
    }),
  };
}

/**
 * Turns an API token, or else cookies, into a caller. Nothing is cached, so a revoked token or an
 * ended sign-in stops working at once.
 */
export function createIdentify(settings: Settings, call: Call): Identify {
  const cookies = cookiesFor(settings.PUBLIC_URL);
  const sign = createTokenSigner(settings.CALLER_PRIVATE_KEY);

  async function byToken(requestId: string, secret = '') {
    const isToken =
      secret.startsWith(apiTokenPrefix) && isSecret(secret.slice(apiTokenPrefix.length));
    const { bearer } = isToken
      ? await call('POST /internal/tokens/resolve', { body: { secret } }, requestId)
      : { bearer: null };
    if (!bearer) throw invalidToken();

    const { token, session } = bearer;
    // A token is never a recent sign-in.
    const claims = { ...claimsOf(session, token.id, new Date(0).toISOString()), token };
    return { session: null, claims };
  }

  async function byCookies(requestId: string, header = '') {
    const { [cookies.signIn.name]: secret, [cookies.proof.name]: proof } = parseCookie(header);
    const { signIn } = isSecret(secret)
      ? await call('POST /internal/sessions/resolve', { body: { secret } }, requestId)
      : { signIn: null };

    const proofHolder = isSecret(proof) ? hashSecret(proof) : null;
    const claims: CallerClaims = signIn
      ? {
          ...claimsOf(signIn.session, signIn.id, signIn.signedInAt),
          proofHolder,
          closedVendorIds: signIn.closedVendorIds,
          signedOnWith: signIn.session.signedOnWith,
        }
      : { account: null, company: null, proofHolder };
    return { session: signIn?.session ?? null, claims };
  }

  return async ({ authorization = '', cookie, 'user-agent': agent = '' }, ip, requestId) => {
    const bearer = /^Bearer(?: +(.*))?$/i.exec(authorization);
    const { session, claims } = await (bearer
      ? byToken(requestId, bearer[1])
      : byCookies(requestId, cookie));

    return {
      session,
      headersFor: async (service) => ({
        [callerHeader]: await sign(claims, service),
        [requestIdHeader]: requestId,
        [clientIpHeader]: ip,
        [clientAgentHeader]: agent.replace(/[^ -~]/g, '').slice(0, 300),
      }),
    };
  };
}
