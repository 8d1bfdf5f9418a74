import { accountEndpoints } from './accounts';
import { adminPowerEndpoints } from './admin-powers';
import { apiTokenEndpoints } from './api-tokens';
import { auditLogEndpoints } from './audit-log';
import { editRequestEndpoints } from './edit-requests';
import { feedbackEndpoints } from './feedback';
import { internalVendorEndpoints } from './internal';
import { listingEndpoints } from './listings';
import { partnerEndpoints } from './partners';
import { privacyEndpoints } from './privacy';
import { profileEndpoints } from './profiles';
import { securityEndpoints } from './security';
import { signOnEndpoints } from './sign-on';
import { teamEndpoints } from './teams';
import { trustPageEndpoints } from './trust-page';

export type { ProfileDocument } from '../documents/views';
export * from './accounts';
export * from './admin-powers';
export * from './api-tokens';
export * from './audit-log';
export * from './edit-requests';
export * from './feedback';
export * from './host-company';
export * from './internal';
export * from './listings';
export * from './partners';
export * from './privacy';
export * from './profile-views';
export * from './profiles';
export * from './security';
export * from './sign-on';
export * from './teams';
export * from './trust-page';

export const vendorEndpoints = {
  ...accountEndpoints,
  ...securityEndpoints,
  ...signOnEndpoints,
  ...teamEndpoints,
  ...apiTokenEndpoints,
  ...auditLogEndpoints,
  ...privacyEndpoints,
  ...profileEndpoints,
  ...partnerEndpoints,
  ...trustPageEndpoints,
  ...editRequestEndpoints,
  ...feedbackEndpoints,
  ...listingEndpoints,
  ...adminPowerEndpoints,
  ...internalVendorEndpoints,
};
