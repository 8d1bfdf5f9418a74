import { writeTime } from '@attestry/contracts';
import { person, type EventsAbout, type Messages } from './message';

const ifNotYou = 'If this was not you, contact the people who run this site at once.';

const asEmergencyOwner = (companyNames: string[] = []) =>
  companyNames.map(
    (name) =>
      `You are the emergency owner of ${name || 'your company'}. Set up a new second factor under Settings now: until you do, nobody can get in there if its sign-on provider fails.`,
  );

const tokens = (uniqueId: string) => ({
  label: 'See your API tokens',
  path: `/dashboard/${uniqueId}/api-tokens`,
});

export const securityMessages: Messages<EventsAbout<'second-factor' | 'api-token'>> = {
  'second-factor.enabled': ({ email }) => [
    {
      mail: { address: email },
      subject: 'Your Attestry second factor is on',
      hostedSubject: (host) => `Your second factor for the site of ${host} is on`,
      summary: 'Signing in now also needs a code from your authenticator app.',
      details: ['Your other sign-ins have ended. Keep your recovery codes safe.', ifNotYou],
    },
  ],

  'second-factor.disabled': ({ email, emergencyOwnerOf }) => [
    {
      mail: { address: email },
      subject: 'Your Attestry second factor is off',
      hostedSubject: (host) => `Your second factor for the site of ${host} is off`,
      summary: 'Your password alone now signs you in, and your other sign-ins have ended.',
      details: [...asEmergencyOwner(emergencyOwnerOf), ifNotYou],
    },
  ],

  'second-factor.reset': ({ email, reason, emergencyOwnerOf }) => [
    {
      mail: { address: email },
      subject: 'An admin has removed your Attestry second factor',
      hostedSubject: (host) => `An admin has removed your second factor for the site of ${host}`,
      summary: 'Your sign-ins have ended. Sign in without a code, and set up your app again.',
      quote: { label: 'Their reason', text: reason },
      details: [
        ...asEmergencyOwner(emergencyOwnerOf),
        'If you did not ask for this, contact the people who run this site at once.',
      ],
    },
  ],

  'second-factor.codes-replaced': ({ email }) => [
    {
      mail: { address: email },
      subject: 'You have new Attestry recovery codes',
      hostedSubject: (host) => `You have new recovery codes for the site of ${host}`,
      summary: 'Your earlier recovery codes no longer work.',
      details: [ifNotYou],
    },
  ],

  'second-factor.recovery-code-used': ({ email, codesLeft }) => [
    {
      mail: { address: email },
      subject: 'One of your Attestry recovery codes was used',
      hostedSubject: (host) => `One of your recovery codes for the site of ${host} was used`,
      summary: `It stood in for your authenticator app, and will not work again. You have ${codesLeft} left.`,
      details: ['You can make new ones in your settings.', ifNotYou],
    },
  ],

  'second-factor.locked': ({ email }) => [
    {
      mail: { address: email },
      subject: 'Too many wrong codes for your Attestry account',
      hostedSubject: (host) => `Too many wrong codes for your account on the site of ${host}`,
      summary:
        'Someone who has your password, or can read this mailbox, keeps entering wrong authenticator codes. They have not got in.',
      details: [
        'Codes from your app are refused for a while; a recovery code still works. If this was not you, change your password.',
      ],
    },
  ],

  'api-token.created': ({ email, uniqueId, tokenName, scope, expiresAt }) => [
    {
      mail: { address: email },
      subject: 'A new Attestry API token acts as you',
      hostedSubject: (host) => `A new API token acts as you on the site of ${host}`,
      summary: `It can ${scope === 'write' ? 'read and change' : 'read'} your company's data until ${writeTime(expiresAt)}.`,
      quote: { label: 'Its name', text: tokenName },
      details: ['If this was not you, revoke it and change your password.'],
      action: tokens(uniqueId),
    },
  ],

  'api-token.expiring': ({ email, uniqueId, tokenName, expiresAt }) => [
    {
      ...person(email),
      subject: `Your API token "${tokenName}" expires soon`,
      summary: `It stops working on ${writeTime(expiresAt)}. Create another before then if you still need one.`,
      action: tokens(uniqueId),
    },
  ],

  'api-token.revoked': ({ email, uniqueId, tokenName, by }) => [
    {
      ...person(email),
      subject: `Your API token "${tokenName}" was revoked`,
      summary: `${by} revoked it, so whatever uses it has stopped working.`,
      action: tokens(uniqueId),
    },
  ],
};
