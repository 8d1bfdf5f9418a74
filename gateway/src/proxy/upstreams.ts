import type { ServiceName } from '@attestry/contracts';
import type { FrontEndName } from '@attestry/contracts/shell';
import { seconds } from '@attestry/service-kit';
import { Pool } from 'undici';
import type { Settings } from '../settings';

export type Upstreams = Record<ServiceName | FrontEndName, Pool>;

const pool = (origin: string) =>
  new Pool(origin, {
    connectTimeout: seconds(2),
    headersTimeout: seconds(30),
    bodyTimeout: seconds(60),
  });

export const connectUpstreams = (settings: Settings): Upstreams => ({
  vendors: pool(settings.VENDORS_URL),
  assessments: pool(settings.ASSESSMENTS_URL),
  documents: pool(settings.DOCUMENTS_URL),
  notify: pool(settings.NOTIFY_URL),
  shell: pool(settings.SHELL_URL),
  public: pool(settings.MFE_PUBLIC_URL),
  onboarding: pool(settings.MFE_ONBOARDING_URL),
  dashboard: pool(settings.MFE_DASHBOARD_URL),
  admin: pool(settings.MFE_ADMIN_URL),
});
