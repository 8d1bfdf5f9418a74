import { Button, ConfirmDialog, type ButtonProps } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useDecide, type Decision } from './useDecide';

interface DecisionButtonProps extends ButtonProps {
  decision: Decision;
  /** Asks first, for a decision that takes something from someone. */
  confirm?: { title: string; description: ReactNode; confirmLabel: string };
}

export function DecisionButton({ decision, confirm, ...button }: DecisionButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const { mutate, mutateAsync, isPending } = useMutation({ mutationFn: useDecide() });

  return (
    <>
      <Button
        size="sm"
        busy={isPending}
        // The second click of a double click would land on whichever button took this one's place.
        onClick={({ detail }) => detail < 2 && (confirm ? setAsking(true) : mutate(decision))}
        {...button}
      />
      {confirm && isAsking && (
        <ConfirmDialog
          destructive
          {...confirm}
          onConfirm={() => mutateAsync(decision)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
