import type { SignOnAttempt } from '@attestry/contracts/vendors';

const storageKey = 'attestry.signOn';

interface KeptAttempt {
  key: string;
  /** A path of this site to go to afterwards. */
  next?: string;
  isConfirmation?: boolean;
}

/** The key stays in this tab, so an answer that is opened anywhere else is of no use. */
export function leaveForProvider({ url, key }: SignOnAttempt, rest: Omit<KeptAttempt, 'key'>) {
  sessionStorage.setItem(storageKey, JSON.stringify({ key, ...rest }));
  location.assign(url);
}

export const keptSignOnAttempt = () =>
  JSON.parse(sessionStorage.getItem(storageKey) ?? 'null') as KeptAttempt | null;

export const forgetSignOnAttempt = () => sessionStorage.removeItem(storageKey);
