import type { SignOnMode } from '@attestry/contracts/vendors';
import { mailAndBell, type EventsAbout, type Messages } from './message';

const named = (companyName: string) => companyName || 'your company';

const ownersOf = (vendorId: string) => mailAndBell({ membersOf: vendorId, atLeast: 'owner' });

const setup = (uniqueId: string) => ({
  label: 'See single sign-on',
  path: `/dashboard/${uniqueId}/sign-on`,
});

const consequences: Record<SignOnMode, string> = {
  off: 'Sign in with your password, or with a mailed code if you have none.',
  optional: "You can sign in through your company's provider, or as you did before.",
  required:
    "Only your company's provider opens it now. Your API tokens wait until you have signed in that way.",
};

export const signOnMessages: Messages<EventsAbout<'sign-on'>> = {
  'sign-on.policy-changed': ({ vendorId, uniqueId, companyName, by, mode }) => [
    {
      ...mailAndBell({ membersOf: vendorId }),
      subject: `Single sign-on is now ${mode} at ${named(companyName)}`,
      summary: `${by} changed this. ${consequences[mode]}`,
      action: { label: 'Open the dashboard', path: `/dashboard/${uniqueId}` },
    },
  ],

  'sign-on.settings-changed': ({ vendorId, uniqueId, companyName, by }) => [
    {
      ...ownersOf(vendorId),
      subject: `Single sign-on was changed at ${named(companyName)}`,
      summary: `${by} changed its provider's settings, its groups or its emergency owner.`,
      action: setup(uniqueId),
    },
  ],

  'sign-on.domain-asked': ({ vendorId, companyName, domain }) => [
    {
      ...mailAndBell('admins'),
      subject: `${companyName || 'A company'} asks you to confirm ${domain}`,
      summary: `Its sign-on provider could then make accounts for addresses at ${domain}. Confirm it only if you know that the domain is this company's.`,
      action: { label: 'Review the company', path: `/admin/vendors/${vendorId}` },
    },
  ],

  'sign-on.domain-decided': ({ vendorId, uniqueId, domain, approved }) => [
    {
      ...ownersOf(vendorId),
      subject: `An admin has ${approved ? 'confirmed' : 'removed'} ${domain}`,
      summary: `Addresses at that domain ${approved ? 'can now' : 'cannot'} use your single sign-on.`,
      action: setup(uniqueId),
    },
  ],

  'sign-on.linked': ({ email, issuer }) => [
    {
      mail: { address: email },
      subject: 'Your Attestry account now has single sign-on',
      hostedSubject: (host) => `Your account on the site of ${host} now has single sign-on`,
      summary: 'It was linked to your account at a sign-on provider.',
      quote: { label: 'The provider', text: issuer },
      details: ['If this was not you, contact the people who run this site at once.'],
    },
  ],
};
