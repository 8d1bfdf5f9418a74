import { serviceSettings, setting, type Service } from '@attestry/service-kit';
import { credentialLength } from '@attestry/contracts/catalog';
import { z } from 'zod';

const shortestAdminCode = 16;

export const settings = serviceSettings
  .extend({
    /** Encrypts authenticator secrets at rest. */
    ENCRYPTION_KEY: setting.text().min(32, 'must be at least 32 characters'),
    REQUIRE_ADMIN_SECOND_FACTOR: z.stringbool('must be true or false').default(false),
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
  });

export type Vendors = Service<'vendors', z.output<typeof settings>>;
