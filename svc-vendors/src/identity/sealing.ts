import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { EncryptionKeys } from '../service';

const cipher = 'aes-256-gcm';
const options = { authTagLength: 16 };

const keyFrom = (setting: string) =>
  Buffer.from(hkdfSync('sha256', setting, '', 'attestry authenticator secrets', 32));

/** Its owner's id is authenticated too, so a secret copied to another row does not open. */
export function seal(encryptionKey: string, ownerId: string, secret: string): string {
  const nonce = randomBytes(12);
  const sealer = createCipheriv(cipher, keyFrom(encryptionKey), nonce, options);
  sealer.setAAD(Buffer.from(ownerId));
  const sealed = Buffer.concat([sealer.update(secret), sealer.final()]);
  const parts = [nonce, sealed, sealer.getAuthTag()].map((part) => part.toString('base64url'));
  return ['v1', ...parts].join('.');
}

/** Undefined if it was sealed under another key, or has been altered. */
export function unsealWith(encryptionKey: string, ownerId: string, stored: string) {
  const [, nonce, sealed, tag] = stored.split('.').map((part) => Buffer.from(part, 'base64url'));
  if (!nonce || !sealed || !tag) return undefined;
  try {
    const opener = createDecipheriv(cipher, keyFrom(encryptionKey), nonce, options);
    opener.setAAD(Buffer.from(ownerId)).setAuthTag(tag);
    return Buffer.concat([opener.update(sealed), opener.final()]).toString();
  } catch {
    return undefined;
  }
}

/** Under any key that is set, since replicas change theirs one after another. */
export const unseal = (keys: EncryptionKeys, ownerId: string, stored: string) =>
  [keys.ENCRYPTION_KEY, keys.ENCRYPTION_KEY_PREVIOUS, keys.ENCRYPTION_KEY_NEXT]
    .map((key) => key && unsealWith(key, ownerId, stored))
    .find(Boolean);
