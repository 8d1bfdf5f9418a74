import { startService, type Config } from '@attestry/service-kit';
import { accountTables } from './base/accounts/tables';
import { keepAuditLog } from './base/audit/audit-log';
import { auditLogRoutes } from './base/audit/routes';
import { auditTables } from './base/audit/tables';
import { companyTables } from './base/companies/tables';
import { verificationRoutes } from './base/verification/routes';
import { verificationTables } from './base/verification/tables';
import { keepDownloadCounts } from './directory/activity/downloads';
import { activityTables } from './directory/activity/tables';
import { badgeRoutes } from './directory/badge/routes';
import { brandingRoutes } from './directory/branding/routes';
import { keepCopies } from './directory/copies/copies';
import { copyTables } from './directory/copies/tables';
import { partnerRoutes } from './directory/partners/routes';
import { partnerTables } from './directory/partners/tables';
import { editingRoutes } from './directory/profiles/editing-routes';
import { profileRoutes } from './directory/profiles/routes';
import { searchRoutes } from './directory/search/routes';
import { trustPageRoutes } from './directory/trust-page/routes';
import { updateRoutes } from './directory/updates/routes';
import { subscriptionRoutes } from './directory/updates/subscriptions';
import { updateTables } from './directory/updates/tables';
import { ensureAdmin } from './identity/admins/admins';
import { watchTokenExpiry } from './identity/api-tokens/expiry';
import { resolveApiTokens } from './identity/api-tokens/resolve';
import { apiTokenRoutes } from './identity/api-tokens/routes';
import { apiTokenTables } from './identity/api-tokens/tables';
import { secondFactorTables } from './identity/second-factor/tables';
import { confirmationRoutes } from './identity/sign-in/confirmation';
import { signInListRoutes } from './identity/sign-in/list-routes';
import { signInRoutes } from './identity/sign-in/routes';
import { signInTables } from './identity/sign-in/tables';
import { signOnTables } from './identity/sign-on/tables';
import { migrations } from './migrations';
import { editRequestAdminRoutes } from './moderation/edit-requests/admin-routes';
import { editRequestRoutes } from './moderation/edit-requests/routes';
import { editRequestTables } from './moderation/edit-requests/tables';
import { feedbackRoutes } from './moderation/feedback/routes';
import { feedbackTables } from './moderation/feedback/tables';
import { listingRoutes } from './moderation/listings/routes';
import { settings, type Vendors } from './service';
import { accountAdminRoutes } from './workflows/account-admin/routes';
import { accountChangeRoutes } from './workflows/account-changes/routes';
import { secondFactorRoutes } from './workflows/account-changes/second-factor-routes';
import { appointHost } from './workflows/closed-installation/appoint-host';
import { keepInvitedGuests } from './workflows/closed-installation/guests';
import { hostRoutes } from './workflows/closed-installation/routes';
import { guestTables } from './workflows/closed-installation/tables';
import { forgetExpiredSecrets } from './workflows/expired-secrets';
import { internalRoutes } from './workflows/lookups/routes';
import { mailedCodeRoutes } from './workflows/mailed-code/routes';
import { purgeJobs } from './workflows/privacy/purge';
import { privacyRoutes } from './workflows/privacy/routes';
import { purgeTables } from './workflows/privacy/tables';
import { signOnDomainRoutes } from './workflows/sign-on/domain-routes';
import { signOnProviderRoutes } from './workflows/sign-on/provider-routes';
import { signOnRoutes } from './workflows/sign-on/routes';
import { createProfileRoutes } from './workflows/signup/create-profile-routes';
import { signupRoutes } from './workflows/signup/routes';
import { signupTables } from './workflows/signup/tables';
import { invitationRoutes } from './workflows/teams/invitation-routes';
import { joinRoutes } from './workflows/teams/join-routes';
import { memberRoutes } from './workflows/teams/member-routes';
import { newCompanyRoutes } from './workflows/teams/new-company-routes';
import { teamTables } from './workflows/teams/tables';

export { createAdmin, hasAdmin, reencrypt } from './identity/admins/commands';
export { settings };

const features = [
  verificationRoutes,
  createProfileRoutes,
  signupRoutes,
  signInRoutes,
  mailedCodeRoutes,
  signOnRoutes,
  signOnProviderRoutes,
  signOnDomainRoutes,
  confirmationRoutes,
  signInListRoutes,
  secondFactorRoutes,
  accountChangeRoutes,
  accountAdminRoutes,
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
  trustPageRoutes,
  brandingRoutes,
  updateRoutes,
  subscriptionRoutes,
  searchRoutes,
  badgeRoutes,
  listingRoutes,
  editRequestRoutes,
  editRequestAdminRoutes,
  feedbackRoutes,
  internalRoutes,
  hostRoutes,
  keepInvitedGuests,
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
  await appointHost(service);

  for (const register of features) register(service);
}

// The companies come first: until its row is gone, the database guards a company's audit log.
const tables = {
  ...companyTables,
  ...accountTables,
  ...auditTables,
  ...verificationTables,
  ...signInTables,
  ...signOnTables,
  ...secondFactorTables,
  ...apiTokenTables,
  ...partnerTables,
  ...updateTables,
  ...copyTables,
  ...activityTables,
  ...editRequestTables,
  ...feedbackTables,
  ...signupTables,
  ...teamTables,
  ...guestTables,
  ...purgeTables,
};

export const schema = { name: 'vendors', migrations, tables } as const;

export const start = (config: Config) =>
  startService({ ...schema, settings, setUp, bulkType: 'audit.recorded' }, config);
