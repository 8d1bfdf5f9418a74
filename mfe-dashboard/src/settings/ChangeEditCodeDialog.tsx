import { api, ApiError, Dialog, useShell } from '@attestry/ui';
import { NewEditCodeForm } from '@attestry/widgets';
import { useState } from 'react';
import { useVendorParams } from '../profile/queries';
import { VerifyAddress } from './VerifyAddress';

export function ChangeEditCodeDialog({ email, onClose }: { email: string; onClose: () => void }) {
  const { toast } = useShell();
  const { vendorId } = useVendorParams();
  const [isVerified, setVerified] = useState(false);

  async function save(newEditCode: string) {
    try {
      await api('POST /api/update-edit-code', { body: { vendorId, newEditCode } });
    } catch (error) {
      if (error instanceof ApiError && error.code === 'proof_required') setVerified(false);
      throw error;
    }
    toast({ title: 'Edit Code Updated', description: 'Your other devices have been signed out.' });
    onClose();
  }

  return (
    <Dialog size="sm" title="Change Edit Code" onClose={onClose}>
      {isVerified ? (
        <NewEditCodeForm email={email} onSubmit={save} />
      ) : (
        <VerifyAddress
          email={email}
          purpose="edit_code_recovery"
          onVerified={() => setVerified(true)}
        />
      )}
    </Dialog>
  );
}
