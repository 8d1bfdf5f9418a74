import { api, ApiError, Dialog, useInvalidate, useSession, useShell } from '@attestry/ui';
import { credentialsTag, NewEditCodeForm, useSecondFactor } from '@attestry/widgets';
import { useState } from 'react';
import { VerifyAddress } from './VerifyAddress';

export function ChangeEditCodeDialog({ email, onClose }: { email: string; onClose: () => void }) {
  const { toast, refreshSession } = useShell();
  const isFirst = useSession()?.lacksPassword;
  const vendorId = useSession()?.vendor?.id;
  const [isVerified, setVerified] = useState(false);
  const invalidate = useInvalidate();
  const { withSecondFactor, prompt } = useSecondFactor();

  async function save(newEditCode: string) {
    try {
      const saved = await withSecondFactor((secondFactorCode) =>
        api('POST /api/update-edit-code', { body: { vendorId, newEditCode, secondFactorCode } }),
      );
      if (!saved) return;
    } catch (error) {
      if (error instanceof ApiError && error.code === 'proof_required') setVerified(false);
      throw error;
    }
    void invalidate(credentialsTag);
    if (isFirst) void refreshSession();
    toast({
      title: isFirst ? 'Password Set' : 'Edit Code Updated',
      description: 'Your other devices have been signed out.',
    });
    onClose();
  }

  return (
    <Dialog size="sm" title={isFirst ? 'Set a Password' : 'Change Edit Code'} onClose={onClose}>
      {isVerified ? (
        <NewEditCodeForm
          email={email}
          onSubmit={save}
          submitLabel={isFirst ? 'Set Password' : undefined}
        />
      ) : (
        <VerifyAddress
          email={email}
          purpose="edit_code_recovery"
          onVerified={() => setVerified(true)}
        />
      )}
      {prompt}
    </Dialog>
  );
}
