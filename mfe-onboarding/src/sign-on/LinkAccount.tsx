import { Button, errorMessage, Notice } from '@attestry/ui';
import { mailCode, MailedCodeForm } from '@attestry/widgets';
import { useMutation } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { AccountPage } from '../account/AccountPage';

const purpose = 'sign_in';

export function LinkAccount({ email, onProved }: { email: string; onProved: () => void }) {
  const send = useMutation({ mutationFn: () => mailCode(email, purpose) });

  return (
    <AccountPage
      icon={MailCheck}
      title="Confirm Your Address"
      description={
        <>
          {send.isSuccess
            ? 'We sent a code to '
            : 'This first time only, we also need a code sent to '}
          <strong>{email}</strong>.
        </>
      }
    >
      <Notice tone="danger">{send.error && errorMessage(send.error)}</Notice>
      {send.isSuccess ? (
        <MailedCodeForm
          email={email}
          purpose={purpose}
          onProved={() => Promise.resolve(onProved())}
        />
      ) : (
        <Button variant="primary" size="lg" busy={send.isPending} onClick={() => send.mutate()}>
          Email Me a Code
        </Button>
      )}
    </AccountPage>
  );
}
