import { emailAddress, requiredLine } from '@attestry/contracts';
import { credentialLength } from '@attestry/contracts/catalog';
import { mailDomain } from '@attestry/contracts/vendors';
import { serviceSettings, setting, type Service } from '@attestry/service-kit';
import { Resolver } from 'node:dns/promises';
import { z } from 'zod';

const shortestAdminCode = 16;

const list = z
  .string()
  .default('')
  .transform((text) => text.split(/[\s,]+/).filter(Boolean));

function areDnsServers(servers: string[]) {
  try {
    new Resolver().setServers(servers);
    return true;
  } catch {
    return false;
  }
}

const hostForm = 'must be a name and its first owner, as in: Acme Ltd <sam@example.com>';

const hostCompany = setting
  .text()
  .transform((text) => {
    const [, name, ownerEmail] = /^([^<>]*)<([^<>]*)>\s*$/.exec(text) ?? [];
    return z
      .object({ name: requiredLine('Name', 120), ownerEmail: emailAddress() })
      .safeParse({ name, ownerEmail }).data;
  })
  .refine((host) => host !== undefined, hostForm);

const encryptionKey = setting.text().min(32, 'must be at least 32 characters');

export const encryptionSettings = z.object({
  /** Encrypts authenticator and sign-on secrets at rest. */
  ENCRYPTION_KEY: encryptionKey,
  /** During a rotation. These two only decrypt. */
  ENCRYPTION_KEY_NEXT: encryptionKey.optional(),
  ENCRYPTION_KEY_PREVIOUS: encryptionKey.optional(),
});
export type EncryptionKeys = z.output<typeof encryptionSettings>;

export const settings = serviceSettings
  .extend({
    ...encryptionSettings.shape,
    REQUIRE_ADMIN_SECOND_FACTOR: z.stringbool('must be true or false').default(false),
    /** The installation's own sign-on provider. */
    SIGN_ON_ISSUER: setting.url('https', 'http').optional(),
    SIGN_ON_CLIENT_ID: setting.text().optional(),
    SIGN_ON_CLIENT_SECRET: setting.text().optional(),
    SIGN_ON_DOMAINS: list
      .refine(
        (domains) => domains.every((domain) => mailDomain.safeParse(domain).success),
        'must be your own mail domains separated by commas, such as example.com,example.org',
      )
      .transform((domains) => domains.map((domain) => mailDomain.parse(domain))),
    SIGN_ON_NAME: setting.text().default('Single Sign-On'),
    SIGN_ON_GROUPS_CLAIM: setting.text().default('groups'),
    SIGN_ON_ADMIN_GROUP: setting.text().optional(),
    REQUIRE_ADMIN_SIGN_ON: z.stringbool('must be true or false').default(false),
    /** Asked for the records that prove mail domains, in place of the system's. */
    DNS_SERVERS: list.refine(
      areDnsServers,
      'must be IP addresses separated by commas, such as 10.0.0.2:53',
    ),
    /** Closes the installation. */
    HOST_COMPANY: hostCompany.optional(),
    ADMIN_EMAIL: setting.email().toLowerCase().optional(),
    ADMIN_CODE: setting
      .text()
      .trim()
      .min(shortestAdminCode, `must be at least ${shortestAdminCode} characters`)
      .max(credentialLength.max, `must be at most ${credentialLength.max} characters`)
      .optional(),
  })
  .refine(({ ADMIN_EMAIL, ADMIN_CODE }) => !ADMIN_EMAIL === !ADMIN_CODE, {
    path: ['ADMIN_EMAIL'],
    error: 'and ADMIN_CODE must be set together',
  })
  .refine(
    (given) =>
      [given.SIGN_ON_CLIENT_ID, given.SIGN_ON_CLIENT_SECRET, given.SIGN_ON_DOMAINS[0]].every(
        (part) => !part === !given.SIGN_ON_ISSUER,
      ),
    {
      path: ['SIGN_ON_ISSUER'],
      error:
        'must be set together with SIGN_ON_CLIENT_ID, SIGN_ON_CLIENT_SECRET and SIGN_ON_DOMAINS',
    },
  )
  .refine(
    (given) => !given.REQUIRE_ADMIN_SIGN_ON || (given.SIGN_ON_ISSUER && given.SIGN_ON_ADMIN_GROUP),
    { path: ['REQUIRE_ADMIN_SIGN_ON'], error: 'needs SIGN_ON_ISSUER and SIGN_ON_ADMIN_GROUP' },
  );

export type Vendors = Service<'vendors', z.output<typeof settings>>;
