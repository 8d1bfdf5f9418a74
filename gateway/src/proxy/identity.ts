import type { ServiceName } from '@attestry/contracts';
import type { Session } from '@attestry/contracts/shell';
import {
  callerHeader,
  clientIpHeader,
  cookiesFor,
  createTokenSigner,
  hashSecret,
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

/** Turns cookies into a caller. Nothing is cached, so an ended sign-in stops working at once. */
export function createIdentify(settings: Settings, call: Call): Identify {
  const cookies = cookiesFor(settings.PUBLIC_URL);
  const sign = createTokenSigner(settings.CALLER_PRIVATE_KEY);

  return async (ctx) => {
    const secret = ctx.cookies.get(cookies.signIn.name);
    const proof = ctx.cookies.get(cookies.proof.name);
    const { signIn } = isSecret(secret)
      ? await call('POST /internal/sessions/resolve', { body: { secret } })
      : { signIn: null };
    const vendor = signIn?.session.vendor;

    const claims: CallerClaims = {
      account: signIn && {
        id: signIn.session.account.id,
        email: signIn.session.account.email,
        isAdmin: signIn.session.isAdmin,
        signInId: signIn.id,
        signedInAt: signIn.signedInAt,
      },
      company: vendor ? { id: vendor.id, role: vendor.role } : null,
      proofHolder: isSecret(proof) ? hashSecret(proof) : null,
    };

    return {
      session: signIn?.session ?? null,
      headersFor: async (service) => ({
        [callerHeader]: await sign(claims, service),
        [clientIpHeader]: ctx.ip,
      }),
    };
  };
}
