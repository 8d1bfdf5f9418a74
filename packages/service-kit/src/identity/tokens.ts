import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
} from 'node:crypto';
import type { ServiceName } from '@attestry/contracts';
import { jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { StartError } from '../settings';
import { callerClaims, type CallerClaims } from './caller';

export const callerHeader = 'x-caller-token';
export const clientIpHeader = 'x-client-ip';
export const clientAgentHeader = 'x-client-agent';
export const internalHeader = 'x-internal-token';

const issuer = 'attestry-gateway';
const lifetimeSeconds = 60;

/** An Ed25519 pair, each half as base64 of its DER form, which fits in a setting. */
export function generateCallerKeys() {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  return {
    CALLER_PRIVATE_KEY: privateKey.export({ format: 'der', type: 'pkcs8' }).toString('base64'),
    CALLER_PUBLIC_KEY: publicKey.export({ format: 'der', type: 'spki' }).toString('base64'),
  };
}

function readKey(name: string, read: () => KeyObject): KeyObject {
  try {
    const key = read();
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // Reported below, without the parser's words.
  }
  throw new StartError(`${name} must be an Ed25519 key, as base64 of its DER form.`);
}

export function createTokenSigner(privateKey: string) {
  const key = readKey('CALLER_PRIVATE_KEY', () =>
    createPrivateKey({ key: Buffer.from(privateKey, 'base64'), format: 'der', type: 'pkcs8' }),
  );
  // Signing costs more than the rest of a small request. The same claims get the same token.
  const signed = new LRUCache<string, Promise<string>>({ max: 5000, ttl: lifetimeSeconds * 500 });

  return (claims: CallerClaims, audience: ServiceName): Promise<string> => {
    const cacheKey = audience + JSON.stringify(claims);
    let token = signed.get(cacheKey);
    if (!token) {
      token = new SignJWT(claims)
        .setProtectedHeader({ alg: 'EdDSA' })
        .setIssuer(issuer)
        .setAudience(audience)
        .setExpirationTime(`${lifetimeSeconds}s`)
        .sign(key);
      signed.set(cacheKey, token);
    }
    return token;
  };
}

const publicKeyNames = [
  'CALLER_PUBLIC_KEY',
  'CALLER_PUBLIC_KEY_NEXT',
  'CALLER_PUBLIC_KEY_PREVIOUS',
] as const;

/** The verifier resolves to undefined for a token that is forged, expired or for another service. */
export function createTokenVerifier(
  settings: Partial<Record<(typeof publicKeyNames)[number], string>>,
  audience: ServiceName,
) {
  const keys = publicKeyNames.flatMap((name) => {
    const text = settings[name];
    if (!text) return [];
    return readKey(name, () =>
      createPublicKey({ key: Buffer.from(text, 'base64'), format: 'der', type: 'spki' }),
    );
  });
  const verified = new LRUCache<string, { claims: CallerClaims; expiry: number }>({ max: 5000 });

  return async (token: string): Promise<CallerClaims | undefined> => {
    const known = verified.get(token);
    if (known && known.expiry > Date.now()) return known.claims;

    for (const key of keys) {
      try {
        const { payload } = await jwtVerify(token, key, {
          algorithms: ['EdDSA'],
          issuer,
          audience,
          requiredClaims: ['exp'],
          clockTolerance: 10,
        });
        const claims = callerClaims.parse(payload);
        verified.set(token, { claims, expiry: (payload.exp ?? 0) * 1000 });
        return claims;
      } catch {
        // Another key may fit.
      }
    }
    return undefined;
  };
}
