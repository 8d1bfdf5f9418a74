import {
  Actions,
  Button,
  Dialog,
  errorMessage,
  Field,
  Form,
  LeaveGuard,
  Notice,
  Textarea,
  type ButtonProps,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useDecide, type Decision } from './useDecide';

const maxLength = 1000;

interface Question {
  title: string;
  description: ReactNode;
  confirmLabel: string;
  hint?: string;
  decision: (reason: string) => Decision;
}

/** A decision against a company, which its owner is told the reason for. */
export function ReasonButton({ question, ...button }: ButtonProps & { question: Question }) {
  const [isAsking, setAsking] = useState(false);

  return (
    <>
      <Button size="sm" onClick={() => setAsking(true)} {...button} />
      {isAsking && <ReasonDialog {...question} onClose={() => setAsking(false)} />}
    </>
  );
}

export function ReasonDialog({
  decision,
  confirmLabel,
  hint,
  ...dialog
}: Question & { onClose: () => void }) {
  const [reason, setReason] = useState('');
  const [problem, setProblem] = useState<string>();
  const input = useRef<HTMLTextAreaElement>(null);
  const decide = useMutation({ mutationFn: useDecide(), onSuccess: dialog.onClose });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const text = reason.trim();
    if (text && text.length <= maxLength) return decide.mutate(decision(text));
    setProblem(text ? 'Reason must be at most 1,000 characters' : 'Reason is required');
    input.current?.focus();
  }

  return (
    <Dialog {...dialog}>
      <Form onSubmit={submit}>
        <Field
          label="Reason"
          hint={hint ?? 'It is emailed to the owner. Say what to change.'}
          error={problem}
        >
          <Textarea
            ref={input}
            value={reason}
            onChange={(event) => {
              setReason(event.target.value);
              setProblem(undefined);
            }}
          />
        </Field>
        <Notice tone="danger">{decide.error && errorMessage(decide.error)}</Notice>
        <Actions>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="danger" busy={decide.isPending}>
            {confirmLabel}
          </Button>
        </Actions>
      </Form>
      <LeaveGuard when={reason.trim() !== ''} />
    </Dialog>
  );
}
