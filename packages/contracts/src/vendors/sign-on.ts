import { z } from 'zod';
import { isSharedMailDomain } from '../catalog';
import { defineEndpoints, roles } from '../endpoint';
import { emailAddress, id, line, optional, requiredLine, success, timestamp } from '../fields';
import { secondFactorCode } from './accounts';

export const signOnModes = ['off', 'optional', 'required'] as const;
export type SignOnMode = (typeof signOnModes)[number];

/** How long a sign-in through a provider lasts. */
export const signOnHours = 10;

/** While sign-on is required, an API token works for this long after its holder last signed on. */
export const signOnTokenDays = 30;

/** The page that a provider sends people back to. */
export const signOnReturnPath = '/signin/sso/return';

export const mailDomain = requiredLine('Domain', 200)
  .toLowerCase()
  .overwrite((value) => value.replace(/^@/, ''))
  .regex(/^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]+$/, {
    error: 'Enter what follows the @ in your addresses, such as example.com',
  })
  .refine((domain) => !isSharedMailDomain(domain), 'Anyone can get an address at that domain');

const groupNames = z
  .array(requiredLine('A group', 256), 'Groups must be a list of names')
  .max(50, 'A role takes at most 50 groups')
  .default([]);

export const signOnProviderForm = z.object({
  issuer: requiredLine('Issuer', 300),
  clientId: requiredLine('Client ID', 300),
  /** Left out, the stored one stays, unless the issuer or the client changes. */
  clientSecret: optional(line('Client secret', 1000)),
  groupsClaim: requiredLine('Groups claim', 200).default('groups'),
  ownerGroups: groupNames,
  editorGroups: groupNames,
  viewerGroups: groupNames,
  /** For someone in none of those groups. Null keeps them out. */
  defaultRole: z.enum(['viewer', 'editor'], 'Please choose a role').nullable().default('viewer'),
});

export const signOnDomain = z.object({
  id,
  domain: z.string(),
  /** The TXT record that proves it. */
  record: z.object({ name: z.string(), value: z.string() }),
  provedBy: z.enum(['dns', 'admin']).nullable(),
  provedAt: timestamp.nullable(),
  /** When an owner last asked the admins to confirm it. */
  askedAt: timestamp.nullable(),
});
export type SignOnDomain = z.output<typeof signOnDomain>;

export const signOnTest = z.object({
  at: timestamp,
  /** Null if it passed. */
  problem: z.string().nullable(),
  email: z.string().nullable(),
  groups: z.array(z.string()),
  /** What those groups would give a newcomer now. Null keeps them out. */
  role: z.enum(roles).nullable(),
});
export type SignOnTest = z.output<typeof signOnTest>;

export const signOnSetup = z.object({
  /** To register at the provider. */
  redirectUri: z.string(),
  mode: z.enum(signOnModes),
  emergencyOwnerId: id.nullable(),
  domains: z.array(signOnDomain),
  provider: z
    .object({
      issuer: z.string(),
      clientId: z.string(),
      groupsClaim: z.string(),
      ownerGroups: z.array(z.string()),
      editorGroups: z.array(z.string()),
      viewerGroups: z.array(z.string()),
      defaultRole: z.enum(['viewer', 'editor']).nullable(),
    })
    .nullable(),
  /** The last one since the connection changed. */
  test: signOnTest.nullable(),
});
export type SignOnSetup = z.output<typeof signOnSetup>;

/** Send the browser to `url`. Keep `key` in its tab: only with it can the answer be used. */
export const signOnAttempt = z.object({ url: z.string(), key: z.string() });
export type SignOnAttempt = z.output<typeof signOnAttempt>;

const aboutDomain = { id: 'params.signOnDomainId', name: ['reply.domain'] } as const;

export const signOnEndpoints = defineEndpoints({
  'GET /api/auth/sign-on': {
    summary: "Name the installation's own sign-on provider, if it has one",
    access: 'public',
    output: z.object({ name: z.string().nullable() }),
  },
  'POST /api/auth/sign-on/start': {
    summary:
      "Begin to sign in at the provider of an address or a company, or else at the installation's",
    access: 'public',
    audit: false,
    body: z.object({ email: emailAddress().optional(), companyId: id.optional() }),
    example: { email: 'sam@example.test' },
    output: signOnAttempt,
  },
  'POST /api/auth/sign-on/confirmation': {
    summary: 'Begin to confirm this sign-in at the provider that made it',
    access: 'account',
    audit: false,
    output: signOnAttempt,
  },
  'POST /api/auth/sign-on/finish': {
    summary: "Finish a sign-in, a confirmation or a test with the provider's answer",
    access: 'public',
    audit: 'Sign in with single sign-on',
    body: z.object({
      key: requiredLine('Key', 100),
      /** The query string with which the provider sent the browser back. */
      answer: requiredLine('Answer', 8000),
      secondFactorCode: optional(secondFactorCode),
    }),
    example: { key: 'from-the-start', answer: 'code=…&state=…' },
    /** With `needs_code`, get a `sign_in` proof of `email`, and call again. */
    output: z.object({
      outcome: z.enum(['signed_in', 'needs_code', 'confirmed', 'tested']),
      email: z.string().optional(),
    }),
  },

  'GET /api/sign-on': {
    summary: "Read the company's single sign-on",
    access: 'owner',
    output: signOnSetup,
  },
  'PUT /api/sign-on/provider': {
    summary: 'Set the sign-on provider, and the roles that its groups give',
    access: 'owner',
    about: { name: ['body.issuer'], keeps: ['clientId', 'defaultRole'] },
    body: signOnProviderForm,
    example: { issuer: 'https://login.example.test', clientId: 'attestry', clientSecret: 'secret' },
    output: signOnSetup,
  },
  'DELETE /api/sign-on/provider': {
    summary: 'Remove the sign-on provider. Sign-on must be off',
    access: 'owner',
    output: success,
  },
  'POST /api/sign-on/test': {
    summary: 'Begin a test of the sign-on provider, which signs nobody in',
    access: 'owner',
    output: signOnAttempt,
  },
  'PUT /api/sign-on/policy': {
    summary: 'Set whether single sign-on is off, optional or required',
    access: 'owner',
    about: { keeps: ['mode', 'emergencyOwnerId'] },
    body: z.object({
      mode: z.enum(signOnModes, 'Please choose off, optional or required'),
      /** With `required`: the `memberId` of an owner who has a second factor. */
      emergencyOwnerId: optional(id),
    }),
    example: { mode: 'off' },
    output: signOnSetup,
  },
  'POST /api/sign-on/domains': {
    summary: 'Add a mail domain for single sign-on. It counts once it is proved',
    access: 'owner',
    about: { id: 'reply.id', name: ['body.domain'] },
    body: z.object({ domain: mailDomain }),
    example: { domain: 'example.test' },
    output: signOnDomain,
    status: 201,
  },
  'POST /api/sign-on/domains/:signOnDomainId/check': {
    summary: "Look for a mail domain's DNS record",
    access: 'owner',
    about: aboutDomain,
    output: signOnDomain,
  },
  'POST /api/sign-on/domains/:signOnDomainId/ask': {
    summary: 'Ask the admins to confirm a mail domain',
    access: 'owner',
    about: aboutDomain,
    output: signOnDomain,
  },
  'DELETE /api/sign-on/domains/:signOnDomainId': {
    summary: 'Remove a mail domain from single sign-on',
    access: 'owner',
    about: { id: 'params.signOnDomainId' },
    output: success,
  },

  'GET /api/admin/vendors/:vendorId/sign-on': {
    summary: "Read a company's sign-on domains",
    access: 'admin',
    about: { id: 'params.vendorId' },
    output: signOnSetup.pick({ mode: true, domains: true }),
  },
  'POST /api/admin/sign-on-domains/:signOnDomainId/confirm': {
    summary: "Confirm that a mail domain is a company's",
    access: 'admin',
    about: aboutDomain,
    output: signOnDomain,
  },
  'DELETE /api/admin/sign-on-domains/:signOnDomainId': {
    summary: 'Take a mail domain from a company. Without a proved one, its sign-on is turned off',
    access: 'admin',
    about: { id: 'params.signOnDomainId' },
    output: success,
  },
});
