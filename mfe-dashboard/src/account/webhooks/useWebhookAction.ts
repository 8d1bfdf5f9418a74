import { errorMessage, useInvalidate, useShell } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { webhooksTag } from './cache';

/** A call on a webhook that needs no dialog. A refusal also refreshes, as it may have been deleted. */
export function useWebhookAction(failure: string, call: () => Promise<unknown>) {
  const invalidate = useInvalidate();
  const { toast } = useShell();
  return useMutation({
    mutationFn: call,
    onSettled: () => invalidate(webhooksTag),
    onError: (error) =>
      toast({ title: failure, description: errorMessage(error), variant: 'destructive' }),
  });
}

/** The same refresh for a call from a dialog, which shows the failure itself. */
export function useRefreshAndFail() {
  const invalidate = useInvalidate();
  return (error: unknown): never => {
    void invalidate(webhooksTag);
    throw error;
  };
}
