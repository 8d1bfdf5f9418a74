import { platformSettings, setting } from '@attestry/service-kit';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';

function areAddresses(addresses: string[]): boolean {
  try {
    proxyAddr.compile(addresses);
    return true;
  } catch {
    return false;
  }
}

export const settings = platformSettings.extend({
  CALLER_PRIVATE_KEY: setting.text(),
  VENDORS_URL: setting.origin(),
  ASSESSMENTS_URL: setting.origin(),
  DOCUMENTS_URL: setting.origin(),
  NOTIFY_URL: setting.origin(),
  SHELL_URL: setting.origin(),
  MFE_PUBLIC_URL: setting.origin(),
  MFE_ONBOARDING_URL: setting.origin(),
  MFE_DASHBOARD_URL: setting.origin(),
  MFE_ADMIN_URL: setting.origin(),
  TRUSTED_PROXIES: setting
    .text()
    .transform((list) => list.split(',').map((address) => address.trim()))
    .refine(areAddresses, 'must be IP addresses or CIDR ranges, separated by commas')
    .default([]),
  OPERATOR_NAME: setting.text().optional(),
  SUPPORT_EMAIL: setting.email().optional(),
  CONTACT_EMAIL: setting.email().optional(),
  SOCIAL_URL: setting.url('https', 'http').optional(),
  PRIVACY_UPDATED: z.iso.date('must be a date written as YYYY-MM-DD').optional(),
  LIVE_RELOAD: z.stringbool('must be true or false').default(false),
});

export type Settings = z.output<typeof settings>;
