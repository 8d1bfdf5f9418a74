import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import type { Settings } from '../settings';
import { checkBodySize, floodLimit } from './limits';
import { sameOriginWrites } from './origin';

/** Throws a refusal, or returns the client's address. */
export type Admit = (req: IncomingMessage) => string;

export function createAdmit(settings: Settings): Admit {
  // `X-Forwarded-For` is believed only as far as trusted proxies wrote it.
  const isTrusted = proxyAddr.compile(settings.TRUSTED_PROXIES);
  const countRequest = floodLimit(settings.RATE_LIMIT_FACTOR);
  const checkOrigin = sameOriginWrites(settings.PUBLIC_URL);

  return (req) => {
    const ip = proxyAddr(req, isTrusted);
    countRequest(ip);
    checkBodySize(req);
    checkOrigin(req);
    return ip;
  };
}
