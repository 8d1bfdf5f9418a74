import { buildUrl } from '@attestry/contracts';
import type { VerificationPurpose } from '@attestry/contracts/catalog';
import type { EventsAbout, Messages } from './message';

const ifNotYou = 'If this was not you, you can ignore this email.';

const codeWording: Record<VerificationPurpose, { kind: string; summary: string }> = {
  email_verification: {
    kind: 'verification',
    summary: 'Enter this code to verify your email address.',
  },
  edit_code_recovery: {
    kind: 'recovery',
    summary: 'Enter this code to set a new password or edit code.',
  },
  sign_in: {
    kind: 'sign-in',
    summary: 'Enter this code to continue. It signs in whoever enters it.',
  },
  confirmation: {
    kind: 'confirmation',
    summary: 'Enter this code to confirm a change to your account or your company.',
  },
};

// These ask no other service, so a code goes out whatever else is down.
export const accountMessages: Messages<EventsAbout<'verification-code' | 'signup' | 'account'>> = {
  'verification-code.issued': ({ email, code, purpose }) => [
    {
      mail: { address: email },
      subject: `Your Attestry ${codeWording[purpose].kind} code`,
      hostedSubject: (host) => `Your ${codeWording[purpose].kind} code for ${host}`,
      summary: codeWording[purpose].summary,
      code,
      details: ['It works once, for 15 minutes. Do not share it with anyone.'],
      footnote: ifNotYou,
    },
  ],

  'signup.requested': ({ email, token, assessment }) => [
    {
      // No name: a stranger typed it, and could make it say anything to this address.
      mail: { address: email },
      subject: 'Confirm your email address',
      summary: 'Welcome to Attestry. Confirm this address and choose a password to get started.',
      details: ['The link works once, for 24 hours.'],
      action: {
        label: 'Confirm email address',
        path: buildUrl('GET /confirm-email', {}, { token, assessment }),
      },
      footnote: ifNotYou,
    },
  ],

  'signup.repeated': ({ email }) => [
    {
      mail: { address: email },
      subject: 'You already have an Attestry account',
      hostedSubject: (host) => `You already have an account on the site of ${host}`,
      summary: 'Someone tried to sign up with this address, which already has an account.',
      details: [
        'Nothing has changed. If you have no password or forgot it, the sign-in page can mail you a code.',
      ],
      action: { label: 'Sign in', path: '/signin' },
      footnote: ifNotYou,
    },
  ],

  'account.credential-changed': ({ email }) => [
    {
      mail: { address: email },
      subject: 'Your Attestry password was changed',
      hostedSubject: (host) => `Your password on the site of ${host} was changed`,
      summary: 'Your password, which is also your edit code, has just been changed.',
      details: [
        'Your other sign-ins and your API tokens have ended. If this was not you, recover your account now.',
      ],
      action: { label: 'Recover your account', path: '/recover' },
    },
  ],

  'account.disabled': ({ email, reason }) => [
    {
      mail: { address: email },
      subject: 'Your Attestry account has been disabled',
      hostedSubject: (host) => `Your account on the site of ${host} has been disabled`,
      summary: 'An admin has disabled it. You cannot sign in, and your API tokens have ended.',
      quote: { label: 'Their reason', text: reason },
      details: ['If this is a mistake, contact the people who run this site.'],
    },
  ],

  'account.enabled': ({ email }) => [
    {
      mail: { address: email },
      subject: 'Your Attestry account has been enabled again',
      hostedSubject: (host) => `Your account on the site of ${host} has been enabled again`,
      summary: 'You can sign in as before. Any API tokens that you had must be made again.',
      action: { label: 'Sign in', path: '/signin' },
    },
  ],

  'account.email-changed': ({ oldEmail, newEmail }) => [
    {
      mail: { address: oldEmail },
      subject: 'Your Attestry email address was changed',
      hostedSubject: (host) => `Your email address on the site of ${host} was changed`,
      summary: `Your account now signs in with ${newEmail}, and its other sign-ins have ended.`,
      details: ['If this was not you, contact the people who run this site at once.'],
    },
  ],
};
