import { accountEndpoints } from './accounts';
import { editRequestEndpoints } from './edit-requests';
import { feedbackEndpoints } from './feedback';
import { internalVendorEndpoints } from './internal';
import { listingEndpoints } from './listings';
import { profileEndpoints } from './profiles';

export * from './accounts';
export * from './edit-requests';
export * from './feedback';
export * from './internal';
export * from './listings';
export * from './profiles';

export const vendorEndpoints = {
  ...accountEndpoints,
  ...profileEndpoints,
  ...editRequestEndpoints,
  ...feedbackEndpoints,
  ...listingEndpoints,
  ...internalVendorEndpoints,
};
