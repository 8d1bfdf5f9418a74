// OpenID Connect's code flow. Every call goes through the guarded client.
import { signOnReturnPath } from '@attestry/contracts/vendors';
import { hashSecret, HttpError, OutboundError } from '@attestry/service-kit';
import * as oidc from 'openid-client';
import type { Vendors } from '../../service';
import { askingAgain, isThin, personIn, refused, type Claims, type Person } from './claims';
import type { Provider } from './providers';

/** In seconds: how long ago a person who is asked again may have given their password. */
const freshLogin = 300;

export const redirectUriOf = ({ settings }: Vendors) => settings.PUBLIC_URL + signOnReturnPath;

/** Only the browser's tab has the key, so neither the database nor a URL gives these away. */
const secretsOf = (key: string) => ({
  state: hashSecret(`state ${key}`),
  nonce: hashSecret(`nonce ${key}`),
  verifier: hashSecret(`verifier ${key}`),
});

const unusable = (message: string) => new HttpError(424, 'provider_unavailable', message);

const causesOf = (error: unknown): Error[] =>
  error instanceof Error ? [error, ...causesOf(error.cause)] : [];

const printable = (text: string) => text.replace(/[^ -~]+/g, ' ').slice(0, 300);

function explain(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  const causes = causesOf(error);
  const unreached = causes.find((cause) => cause instanceof OutboundError);
  if (unreached) return unusable(`The sign-on provider did not answer. ${unreached.message}`);

  if (error instanceof oidc.AuthorizationResponseError || error instanceof oidc.ResponseBodyError) {
    return refused(`The provider refused: ${printable(error.error_description ?? error.error)}`);
  }
  if (error instanceof oidc.WWWAuthenticateChallengeError) {
    return refused('The provider refused this site. Its client ID or secret may be wrong.');
  }
  const answer = causes.at(-1)?.cause;
  if (answer instanceof Response) {
    return unusable(
      `The sign-on provider gave no OpenID Connect answer (status ${answer.status}). It may be down, or its issuer may be wrong.`,
    );
  }
  return refused(
    `The provider's answer cannot be trusted: ${printable(causes.at(-1)?.message ?? '')}.`,
  );
}

const bySecret =
  (secret: string): oidc.ClientAuth =>
  (server, ...rest) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (takesPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...rest);
  };

/** Nothing is cached, so a provider's new keys count at once. */
async function discover({ outbound }: Vendors, { issuer, clientId, clientSecret }: Provider) {
  const url = new URL(issuer);
  const config = await oidc.discovery(url, clientId, undefined, bySecret(clientSecret), {
    [oidc.customFetch]: (to, { body, ...options }) =>
      outbound.fetch(to, { ...options, body: body instanceof URLSearchParams ? body : undefined }),
    // Without the first, an ID token's signature is not checked. Where http may go is the guarded
    // client's to say.
    execute: [
      oidc.enableNonRepudiationChecks,
      ...(url.protocol === 'http:' ? [oidc.allowInsecureRequests] : []),
    ],
  });
  // The library lets this pass for Entra ID's `common`, which would admit every tenant.
  const named = config.serverMetadata().issuer;
  if (new URL(named).href !== url.href) {
    throw refused(
      `The provider calls itself ${printable(named)}, which is not the issuer that is set.`,
    );
  }
  return config;
}

interface Asking {
  key: string;
  /** The person must give their password even if the provider knows them. */
  again: boolean;
  loginHint?: string;
}

export async function authorizationUrl(service: Vendors, provider: Provider, asking: Asking) {
  const { state, nonce, verifier } = secretsOf(asking.key);
  try {
    const config = await discover(service, provider);
    const { issuer, scopes_supported: scopes } = config.serverMetadata();
    return oidc.buildAuthorizationUrl(config, {
      redirect_uri: redirectUriOf(service),
      // Okta needs this scope for groups. Entra ID and Google refuse it.
      scope: `openid email profile${scopes?.includes('groups') ? ' groups' : ''}`,
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      ...(asking.loginHint && { login_hint: asking.loginHint }),
      ...(asking.again && askingAgain(issuer).query),
    }).href;
  } catch (error) {
    throw explain(error);
  }
}

/** Exchanges the code in the provider's `answer`, and checks all that comes back. */
export async function redeem(
  service: Vendors,
  provider: Provider,
  { key, again, answer }: Asking & { answer: string },
): Promise<Person> {
  const { state, nonce, verifier } = secretsOf(key);
  const returned = new URL(redirectUriOf(service));
  returned.search = answer;
  try {
    const config = await discover(service, provider);
    const server = config.serverMetadata();
    const tokens = await oidc.authorizationCodeGrant(config, returned, {
      expectedState: state,
      expectedNonce: nonce,
      pkceCodeVerifier: verifier,
      maxAge: again && askingAgain(server.issuer).isTimed ? freshLogin : undefined,
    });

    const signed: Claims = { ...tokens.claims() };
    const more =
      server.userinfo_endpoint && isThin(signed, provider.groupsClaim)
        ? await oidc.fetchUserInfo(config, tokens.access_token, String(signed.sub))
        : {};
    return personIn({ ...more, ...signed }, provider.groupsClaim);
  } catch (error) {
    throw explain(error);
  }
}
