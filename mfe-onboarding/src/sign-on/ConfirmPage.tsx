import { api, Button, errorMessage, Notice } from '@attestry/ui';
import { leaveForProvider } from '@attestry/widgets';
import { useMutation } from '@tanstack/react-query';
import { Fingerprint } from 'lucide-react';
import { AccountPage } from '../account/AccountPage';
import { useOnArrival } from './useOnArrival';

export default function ConfirmPage() {
  const start = useMutation({
    mutationFn: () => api('POST /api/auth/sign-on/confirmation'),
    onSuccess: (attempt) => leaveForProvider(attempt, { isConfirmation: true }),
  });
  useOnArrival(start.mutate);

  return (
    <AccountPage
      icon={Fingerprint}
      title="Confirm That It Is You"
      description="Your sign-on provider will ask you to sign in again."
    >
      <Notice tone="danger">{start.error && errorMessage(start.error)}</Notice>
      <Button variant="primary" size="lg" busy={start.isPending} onClick={() => start.mutate()}>
        Go to Your Provider
      </Button>
    </AccountPage>
  );
}
