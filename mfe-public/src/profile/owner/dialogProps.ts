import type { VendorProfile } from '@attestry/contracts/vendors';

export interface OwnerDialogProps {
  vendor: VendorProfile;
  onClose: () => void;
}
