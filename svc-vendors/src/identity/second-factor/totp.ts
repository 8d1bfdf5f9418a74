import type { AuthenticatorSetup } from '@attestry/contracts/vendors';
import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';

// The library's defaults (SHA-1, six digits, 30 seconds) are the only ones that every app reads.
export function newAuthenticator(email: string, siteName = 'Attestry'): AuthenticatorSetup {
  const secret = new Secret({ size: 20 });
  // An app reads the label as `issuer:account`.
  const issuer = siteName.replace(/\s*:\s*/g, ' ');
  const uri = new TOTP({ issuer, label: email, secret }).toString();
  const svg = renderSVG(uri, { ecc: 'M', border: 4, pixelSize: 1 });
  const qrCode = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
  return { secret: secret.base32, uri, qrCode };
}

export const isAppCode = (code: string) => /^\d{6}$/.test(code);

/** The time step whose code this is. The steps on either side count too, for a clock that is off. */
export function stepOf(secret: string, token: string, now: Date): number | undefined {
  if (!isAppCode(token)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}
