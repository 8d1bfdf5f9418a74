import { sliceForPath, type Session } from '@attestry/contracts/shell';

export function homeOf({
  isAdmin,
  vendor,
  secondFactorRequiredBy,
  signOnRequired,
}: Session): string {
  if (isAdmin || secondFactorRequiredBy === 'operator' || signOnRequired?.admin) return '/admin';
  return vendor ? `/dashboard/${vendor.uniqueId}` : '/dashboard';
}

/** `?next=` as a path, if it names one of our pages other than sign-in itself. */
export function sameSitePath(next: string | null): string | undefined {
  if (!next?.startsWith('/')) return undefined;
  try {
    // The browser's own parser judges it: `/\host` and `/<tab>/host` both name another site.
    const { origin, pathname, search, hash } = new URL(next, location.origin);
    const isOurs = origin === location.origin && !pathname.startsWith('//');
    const isPage = sliceForPath(pathname) && !/^\/(signin|recover|continue)\b/.test(pathname);
    return isOurs && isPage ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}

/** An invitation's token from the address bar, if it has the shape of one. */
export const invitationToken = (text: string | null | undefined) =>
  text && /^[\w-]{1,100}$/.test(text) ? text : undefined;

export const invitationPath = (token: string) => `/assessment/${token}`;

/** Someone on their way to an invitation stays on it when they turn to signup. */
export function signUpPath(next: string | undefined): string {
  const token = invitationToken(next?.match(/^\/assessment\/([^/?#]+)/)?.[1]);
  return token ? `/signup?assessment=${token}` : '/signup';
}
