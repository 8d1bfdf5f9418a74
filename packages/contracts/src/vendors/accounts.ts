import { z } from 'zod';
import { countries, credentialLength, referralSources, verificationPurposes } from '../catalog';
import { defineEndpoints, roles } from '../endpoint';
import {
  emailAddress,
  id,
  isStorable,
  optional,
  pageQuery,
  requiredLine,
  success,
} from '../fields';
import type { Session } from '../shell';

/** The password and the edit code are one credential; `label` is what the form calls it. */
export const newCredential = (label: string) =>
  z
    .string(`${label} is required`)
    .min(credentialLength.min, `${label} must be at least ${credentialLength.min} characters`)
    .max(credentialLength.max, `${label} must be ${credentialLength.max} characters or less`)
    .refine((value) => value === value.trim(), `${label} must not start or end with a space`)
    .refine(isStorable, `${label} contains a character that cannot be typed`);

export const newPassword = newCredential('Password')
  .regex(/\p{Lu}/u, 'Password must contain at least one uppercase letter')
  .regex(/\p{Ll}/u, 'Password must contain at least one lowercase letter')
  .regex(/\d/, 'Password must contain at least one number')
  .regex(/[^\p{L}\d]/u, 'Password must contain at least one special character');

export const signupForm = z.object({
  email: emailAddress(),
  firstName: requiredLine('First name', 50),
  lastName: requiredLine('Last name', 60),
  country: z.enum(countries, 'Please select your country'),
  referralSource: z.enum(referralSources, 'Please tell us how you heard about us'),
  /** The token of the invitation that led here; the mailed link carries it as `assessment`. */
  assessment: z
    .string()
    .regex(/^[\w-]{1,100}$/, 'Not a valid invitation')
    .optional(),
});

/** Six digits from the authenticator app, or a recovery code. */
export const secondFactorCode = requiredLine('Code', 40);

/** Asked for again before a grave change. Whoever has none confirms their sign-in first. */
export const passwordAgain = requiredLine('Password', credentialLength.max);

export const personName = requiredLine('Your name', 100);
export const companyName = requiredLine('Company name', 120);

const vendorName = z.object({ id, uniqueId: id, companyName: z.string() });

const membership = vendorName.extend({ role: z.enum(roles) });

export const session = z.object({
  account: z.object({ id, email: z.string(), name: z.string().nullable() }),
  isAdmin: z.boolean(),
  vendor: membership
    .extend({ deletionAt: z.string().optional(), deletionByAdmin: z.boolean().optional() })
    .nullable(),
  secondFactorRequiredBy: z.enum(['company', 'operator']).optional(),
  lacksPassword: z.boolean().optional(),
  signedOnWith: z.enum(['company', 'installation']).optional(),
  signOnRequired: z
    .object({
      admin: z.boolean().optional(),
      company: vendorName.omit({ uniqueId: true }).optional(),
    })
    .optional(),
}) satisfies z.ZodType<Session>;

const purpose = z.enum(verificationPurposes).default('email_verification');
const confirmation = success.extend({ message: z.string() });
const email = 'sam@example.test';

export const accountEndpoints = defineEndpoints({
  'POST /api/send-otp': {
    summary: 'Mail a six-digit code to an address',
    access: 'public',
    audit: false,
    body: z.object({ email: emailAddress(), purpose, vendorId: id.nullish() }),
    example: { email },
    output: confirmation,
  },
  'POST /api/verify-otp': {
    summary: 'Exchange a mailed code for a single-use proof of the address',
    access: 'public',
    audit: false,
    body: z.object({
      email: emailAddress(),
      purpose,
      otpCode: z
        .string('Please enter the verification code')
        .trim()
        .min(1, 'Please enter the verification code')
        .max(6, 'The verification code has 6 digits'),
    }),
    example: { email, otpCode: '123456' },
    output: confirmation,
  },
  'POST /api/vendors/verify-edit-code': {
    summary: "Sign in with a credential and its address or company; an admin's code needs neither",
    access: 'public',
    audit: 'Sign in',
    about: { name: ['body.email'] },
    body: z.object({
      editCode: z
        .string('Please enter your edit code')
        .trim()
        .min(1, 'Please enter your edit code')
        .max(credentialLength.max, `Edit code must be ${credentialLength.max} characters or less`),
      email: emailAddress().optional(),
      vendorId: id.optional(),
      uniqueId: id.optional(),
      /** Without it, an account that has a second factor gets 401 `second_factor_required`. */
      secondFactorCode: optional(secondFactorCode),
    }),
    example: { email, editCode: 'Nine tall herons!' },
    output: success.extend({ vendor: vendorName.nullable(), isAdmin: z.boolean() }),
  },
  'POST /api/auth/continue': {
    summary: 'Sign in with a `sign_in` proof of the address, and make its account if it has none',
    access: 'proof',
    audit: 'Sign in with a mailed code',
    body: z.object({
      email: emailAddress(),
      /** Only for a new account. */
      name: personName.optional(),
      secondFactorCode: optional(secondFactorCode),
    }),
    example: { email, name: 'Sam Doe' },
    /** With `needs_name` nothing has changed, and the proof is still good. */
    output: z.object({ outcome: z.enum(['signed_in', 'needs_name']) }),
  },
  'GET /api/auth/session': {
    summary: 'Tell who is signed in',
    access: 'account',
    tokens: true,
    output: session,
  },
  'GET /api/auth/companies': {
    summary: 'List the companies that the caller belongs to',
    access: 'account',
    query: pageQuery,
    output: membership.extend({ requireSecondFactor: z.boolean() }),
    paged: true,
  },
  'POST /api/auth/companies': {
    summary: 'Start a draft company, as its owner, and act for it. Honours `Idempotency-Key`',
    access: 'account',
    about: { id: 'reply.id', name: ['reply.companyName'] },
    body: z.object({ companyName: companyName.optional() }),
    output: vendorName,
    status: 201,
  },
  'POST /api/auth/companies/:vendorId/activate': {
    summary: "Act for another of the caller's companies in this sign-in",
    access: 'account',
    audit: 'Switch to this company',
    about: { id: 'params.vendorId' },
    output: success,
  },
  'POST /api/auth/logout': {
    summary: "End this browser's sign-in, if it has one",
    access: 'public',
    audit: 'Sign out',
    output: success,
  },
  'POST /api/auth/signup': {
    summary: 'Mail a link that confirms the address and creates the account',
    access: 'public',
    audit: false,
    body: signupForm,
    example: {
      email,
      firstName: 'Sam',
      lastName: 'Doe',
      country: 'Norway',
      referralSource: 'Podcast',
    },
    output: confirmation,
  },
  'GET /api/auth/verify-token/:signupToken': {
    summary: 'Check a confirmation link',
    access: 'public',
    output: z.object({ email: z.string(), firstName: z.string() }),
  },
  'POST /api/auth/confirm-email': {
    summary: 'Create the account and a draft company, and sign in',
    access: 'public',
    audit: 'Create an account and its company',
    body: z.object({ token: requiredLine('Token', 100), password: newPassword }),
    example: { token: 'from-the-mailed-link', password: 'Nine tall herons at 6!' },
    output: success.extend({ vendorId: id, uniqueId: id }),
  },
  'POST /api/get-vendor-by-email': {
    summary: "Find the company of the caller's own or just-proved address",
    access: 'public',
    audit: false,
    body: z.object({ email: emailAddress() }),
    example: { email },
    output: vendorName,
  },
  'GET /api/vendors/by-email/:email': {
    summary: "Find the company of the caller's own or just-proved address",
    access: 'public',
    tokens: false,
    output: vendorName,
  },
  'POST /api/update-edit-code': {
    summary: 'Replace the credential, with an `edit_code_recovery` proof of its address',
    access: 'proof',
    audit: 'Change the password',
    body: z.object({
      /** Left out by someone who belongs to no company. */
      vendorId: id.optional(),
      newEditCode: newCredential('Edit code'),
      secondFactorCode: optional(secondFactorCode),
    }),
    example: { vendorId: 'vendor-id', newEditCode: 'Nine tall herons!' },
    output: success,
  },
  'POST /api/update-vendor-email': {
    summary: 'Change the address, with a proof of the new one and a sign-in under 10 minutes old',
    access: 'proof',
    audit: 'Change the sign-in address',
    body: z.object({
      /** Left out by someone who belongs to no company. */
      vendorId: id.optional(),
      newEmail: emailAddress(),
      /** Only from someone who has confirmed an older sign-in, for want of a password. */
      secondFactorCode: optional(secondFactorCode),
    }),
    example: { vendorId: 'vendor-id', newEmail: email },
    output: success,
  },
});
