import { api } from '@attestry/ui';
import { RecoverEditCodeDialog, type RecoveryCalls } from '@attestry/widgets';

interface RecoveryDialogProps {
  initialEmail: string;
  /** Tells the page behind which address the code is being set for. */
  onAccountFound?: (email: string) => void;
  onRecovered?: () => void;
  onClose: () => void;
}

export default function RecoveryDialog(props: RecoveryDialogProps) {
  const { initialEmail, onAccountFound, onRecovered, onClose } = props;

  const calls: RecoveryCalls = {
    sendOtp: (body) => api('POST /api/send-otp', { body }),
    verifyOtp: (body) => api('POST /api/verify-otp', { body }),
    async getVendorByEmail(body) {
      const vendor = await api('POST /api/get-vendor-by-email', { body });
      onAccountFound?.(body.email);
      return vendor;
    },
    async updateEditCode(body) {
      await api('POST /api/update-edit-code', { body });
      onRecovered?.();
    },
  };

  return <RecoverEditCodeDialog calls={calls} initialEmail={initialEmail} onClose={onClose} />;
}
