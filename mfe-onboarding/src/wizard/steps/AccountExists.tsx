import { Actions, Button, ButtonLink, Notice } from '@attestry/ui';
import { useState } from 'react';
import RecoveryDialog from '../../account/RecoveryDialog';
import { goTo } from '../draft';

export function AccountExists({ email }: { email: string }) {
  const [isRecovering, setRecovering] = useState(false);

  return (
    <>
      <div role="alert">
        <Notice tone="warning" title="This address already has an account">
          Sign in as {email}, or recover its edit code. To create a separate profile, use another
          address: what you typed is kept.
        </Notice>
      </div>
      <Actions>
        <Button onClick={() => goTo('company')}>Use Another Address</Button>
        <Button onClick={() => setRecovering(true)}>Recover Edit Code</Button>
        <ButtonLink href="/signin" variant="primary">
          Sign In
        </ButtonLink>
      </Actions>
      {isRecovering && <RecoveryDialog initialEmail={email} onClose={() => setRecovering(false)} />}
    </>
  );
}
