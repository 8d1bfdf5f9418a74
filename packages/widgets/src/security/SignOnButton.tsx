import { api, Button, errorMessage, Notice, type ButtonProps } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Fingerprint } from 'lucide-react';
import { leaveForProvider } from './signOnAttempt';

interface SignOnButtonProps extends ButtonProps {
  /** Without it, the installation's provider. */
  companyId?: string;
  next?: string;
}

/** Sends the browser to a provider that is known already. */
export function SignOnButton({ companyId, next, ...button }: SignOnButtonProps) {
  const start = useMutation({
    mutationFn: () => api('POST /api/auth/sign-on/start', { body: { companyId } }),
    onSuccess: (attempt) => leaveForProvider(attempt, { next }),
  });

  return (
    <>
      <Notice tone="danger">{start.error && errorMessage(start.error)}</Notice>
      <Button
        size="lg"
        icon={Fingerprint}
        busy={start.isPending}
        onClick={() => start.mutate()}
        {...button}
      />
    </>
  );
}
