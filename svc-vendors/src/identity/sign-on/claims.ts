// What providers say about a person, and where Entra ID, Google and Okta differ in saying it.
import { emailAddress, isStorable } from '@attestry/contracts';
import { personName } from '@attestry/contracts/vendors';
import { forbidden } from '@attestry/service-kit';

export type Claims = Record<string, unknown>;

export interface Person {
  issuer: string;
  subject: string;
  email: string;
  /** The provider does not stand behind the address, so a mailed code must before it is used. */
  isDoubtful: boolean;
  name: string | null;
  /** Null if the provider left them out for being too many. */
  groups: string[] | null;
}

export const refused = (message: string) => forbidden(message, 'sign_on_refused');

const isGoogle = (issuer: unknown) => issuer === 'https://accounts.google.com';

/** Google cannot be made to ask for a password again, and can only have an account chosen. */
export const askingAgain = (issuer: string): { query: Record<string, string>; isTimed: boolean } =>
  isGoogle(issuer)
    ? { query: { prompt: 'select_account' }, isTimed: false }
    : { query: { prompt: 'login', max_age: '0' }, isTimed: true };

/** Okta's ID token is thin, and leaves the rest to its UserInfo endpoint. */
export const isThin = (claims: Claims, groupsClaim: string) =>
  ['email', 'email_verified', groupsClaim].some((name) => claims[name] === undefined);

function groupsIn(claims: Claims, groupsClaim: string) {
  const given = claims[groupsClaim];
  // Past 200 groups, Entra ID sends one of these in place of the list.
  const isElsewhere =
    Object.hasOwn(claims._claim_names ?? {}, groupsClaim) ||
    (groupsClaim === 'groups' && !!claims.hasgroups);
  if (given === undefined && isElsewhere) return null;
  return [given].flat().filter((it): it is string => typeof it === 'string' && isStorable(it));
}

export function personIn(claims: Claims, groupsClaim: string): Person {
  const [issuer, subject] = [String(claims.iss), String(claims.sub)];
  if (!subject || subject.length > 255 || !isStorable(subject)) {
    throw refused('The provider gave no usable id for this person.');
  }
  // Entra ID has no `email` for someone without a mailbox, whose user name may still be an address.
  const { data: email } = emailAddress().safeParse(claims.email ?? claims.preferred_username);
  if (!email) throw refused('The provider gave no email address for this person.');
  // Anyone can open a personal Google account under a work address, and keep it after leaving.
  if (isGoogle(issuer) && !claims.hd) {
    throw refused(`${email} is a personal Google account. Use the one that your company manages.`);
  }

  // Entra ID never sends `email_verified`, so only a denial counts.
  const isDenied = [claims.email_verified, claims.xms_edov].some((it) => String(it) === 'false');
  return {
    issuer,
    subject,
    email,
    isDoubtful: isDenied || !claims.email,
    name: personName.safeParse(claims.name).data ?? null,
    groups: groupsIn(claims, groupsClaim),
  };
}

/** For a decision that rests on them: a list that was left out is not an empty one. */
export function knownGroups({ groups }: Person): string[] {
  if (groups) return groups;
  throw refused(
    'The provider left out your groups, because there are too many. Have it send only the groups that are assigned to this application.',
  );
}
