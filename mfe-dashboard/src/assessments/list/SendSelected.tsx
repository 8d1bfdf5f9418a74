import type { AssessmentSummary } from '@attestry/contracts/assessments';
import { api, Button, errorMessage, newIdempotencyKey, plural, Text, useShell } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { SelectionBar } from '../../lists/SelectionBar';
import { useRefreshExchange } from '../queries';

export const canBeSent = ({ actions }: AssessmentSummary) =>
  actions.includes('invite') || actions.includes('resend');

interface SendSelectedProps {
  selected: AssessmentSummary[];
  onSelect: (ids: string[]) => void;
}

/** Chases several suppliers at once. After a failure, those not yet mailed stay selected. */
export function SendSelected({ selected, onSelect }: SendSelectedProps) {
  const { toast } = useShell();
  const refresh = useRefreshExchange();
  const [batchKey] = useState(newIdempotencyKey);
  const sendable = selected.filter(canBeSent).map(({ id }) => id);

  const send = useMutation({
    async mutationFn(ids: string[]) {
      for (const [index, assessmentId] of ids.entries()) {
        await api('POST /api/risk-assessments/:assessmentId/invite', {
          params: { assessmentId },
          idempotencyKey: `${batchKey}-${assessmentId}`,
        });
        onSelect(ids.slice(index + 1));
      }
    },
    onSuccess: (_, { length }) =>
      toast({ title: 'Invitation Sent', description: `${plural(length, 'contact')} invited.` }),
    onError: (error) =>
      toast({
        title: 'Send Failed',
        description: errorMessage(error, 'Failed to send invitation'),
        variant: 'destructive',
      }),
    onSettled: () => refresh(),
  });

  return (
    <SelectionBar>
      <Text size="sm" strong>
        {selected.length} selected
      </Text>
      <Button size="sm" variant="ghost" disabled={send.isPending} onClick={() => onSelect([])}>
        Clear
      </Button>
      <Button
        size="sm"
        variant="primary"
        icon={Send}
        disabled={sendable.length === 0}
        busy={send.isPending}
        onClick={() => send.mutate(sendable)}
      >
        {sendable.length > 0 ? `Send ${plural(sendable.length, 'Invitation')}` : 'Nothing to Send'}
      </Button>
    </SelectionBar>
  );
}
