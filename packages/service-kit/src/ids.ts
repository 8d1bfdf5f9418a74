import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

const alphabet = '0123456789abcdefghjkmnpqrstvwxyz';

/** 120 random bits, in letters that survive being read aloud or double-clicked. */
export const newId = (): string =>
  Array.from(randomBytes(24), (byte) => alphabet.charAt(byte % alphabet.length)).join('');

/** 256 random bits, for a cookie or a mailed link. Store only its hash. */
export const newSecret = (): string => randomBytes(32).toString('base64url');

export const hashSecret = (secret: string): string =>
  createHash('sha256').update(secret).digest('base64url');

export const secretsMatch = (given: string, expected: string): boolean =>
  timingSafeEqual(Buffer.from(hashSecret(given)), Buffer.from(hashSecret(expected)));
