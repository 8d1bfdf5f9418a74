import { buildUrl } from './endpoint';

/** The page that asks for a password. `next` is a path of this site to go to afterwards. */
export const signInPath = (next?: string) => buildUrl('GET /signin', {}, { next });

/** What sends someone to continue with a mailed code. They can change each suggestion. */
export interface Task {
  /** A path of this site to go to afterwards; by default, their dashboard. */
  next?: string;
  email?: string | null;
  /** The person's own name. */
  name?: string | null;
  /**
   * Set if the task needs a company: the name to suggest, or `true` for none. Someone who belongs
   * to a company already gets no other.
   */
  company?: string | true;
}

/** The page that signs someone in with a mailed code, and makes their account if they have none. */
export function continuePath({ next, email, name, company }: Task = {}): string {
  const companyName = company === true ? undefined : company;
  const needs = company === undefined ? undefined : 'company';
  return buildUrl('GET /continue', {}, { next, email, name, needs, companyName });
}

/** The page that sends someone to their single sign-on provider. */
export const signOnPath = ({ next, email }: Pick<Task, 'next' | 'email'> = {}) =>
  buildUrl('GET /signin/sso', {}, { next, email });

/** The page that has the provider of this sign-in ask for the password again. */
export const signOnConfirmationPath = '/signin/sso/confirm';
