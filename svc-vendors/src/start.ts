import { startService, type Config } from '@attestry/service-kit';
import { accountChangeRoutes } from './account-changes/routes';
import { forgetExpiredSecrets } from './accounts/expiry';
import { ensureAdmin } from './admins/admins';
import { watchTokenExpiry } from './api-tokens/expiry';
import { resolveApiTokens } from './api-tokens/resolve';
import { apiTokenRoutes } from './api-tokens/routes';
import { keepAuditLog } from './audit/audit-log';
import { auditLogRoutes } from './audit/routes';
import { badgeRoutes } from './badge/routes';
import { internalRoutes } from './companies/internal-routes';
import { keepCopies } from './copies/copies';
import { keepDownloadCounts } from './copies/downloads';
import { editRequestAdminRoutes } from './edit-requests/admin-routes';
import { editRequestRoutes } from './edit-requests/routes';
import { feedbackRoutes } from './feedback/routes';
import { listingRoutes } from './listings/routes';
import { migrations } from './migrations';
import { partnerRoutes } from './partners/routes';
import { purgeJobs } from './privacy/purge';
import { privacyRoutes } from './privacy/routes';
import { editingRoutes } from './profiles/editing-routes';
import { profileRoutes } from './profiles/routes';
import { searchRoutes } from './search/routes';
import { secondFactorRoutes } from './second-factor/routes';
import { settings, type Vendors } from './service';
import { signInListRoutes } from './sign-in/list-routes';
import { signInRoutes } from './sign-in/routes';
import { createProfileRoutes } from './signup/create-profile-routes';
import { signupRoutes } from './signup/routes';
import { invitationRoutes } from './teams/invitation-routes';
import { joinRoutes } from './teams/join-routes';
import { memberRoutes } from './teams/member-routes';
import { newCompanyRoutes } from './teams/new-company-routes';
import { verificationRoutes } from './verification/routes';

export { createAdmin, hasAdmin } from './admins/commands';
export { settings };

const features = [
  verificationRoutes,
  createProfileRoutes,
  signupRoutes,
  signInRoutes,
  signInListRoutes,
  secondFactorRoutes,
  accountChangeRoutes,
  memberRoutes,
  invitationRoutes,
  joinRoutes,
  newCompanyRoutes,
  apiTokenRoutes,
  resolveApiTokens,
  watchTokenExpiry,
  forgetExpiredSecrets,
  profileRoutes,
  editingRoutes,
  partnerRoutes,
  searchRoutes,
  badgeRoutes,
  listingRoutes,
  editRequestRoutes,
  editRequestAdminRoutes,
  feedbackRoutes,
  internalRoutes,
  keepCopies,
  keepDownloadCounts,
  keepAuditLog,
  auditLogRoutes,
  privacyRoutes,
  purgeJobs,
];

async function setUp(service: Vendors) {
  const { ADMIN_EMAIL: email, ADMIN_CODE: code } = service.settings;
  if (email && code) await ensureAdmin(service.db, { email, code }, service.clock.now());

  for (const register of features) register(service);
}

export const schema = { name: 'vendors', migrations } as const;

export const start = (config: Config) => startService({ ...schema, settings, setUp }, config);
