import { emailAddress } from '@attestry/contracts';
import { Actions, Button, errorMessage, Field, Form, Input } from '@attestry/ui';
import { useRef, useState, type SubmitEvent } from 'react';

interface RecoveryEmailFormProps {
  initialEmail: string;
  /** Why an earlier attempt came back to this step. */
  initialError: string | undefined;
  onSubmit: (email: string) => Promise<void>;
}

export function RecoveryEmailForm({
  initialEmail,
  initialError,
  onSubmit,
}: RecoveryEmailFormProps) {
  const [text, setText] = useState(initialEmail);
  const [error, setError] = useState(initialError);
  const [busy, setBusy] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  function refuse(message: string | undefined) {
    setError(message);
    input.current?.focus();
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!text.trim()) return refuse('Please enter your email address');
    const email = emailAddress().safeParse(text);
    if (!email.success) return refuse(email.error.issues[0]?.message);
    setBusy(true);
    try {
      await onSubmit(email.data);
    } catch (failure) {
      refuse(errorMessage(failure, 'Failed to send verification code'));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Form onSubmit={submit}>
      <Field label="Email address" hint="The address you sign in with." error={error}>
        <Input
          ref={input}
          autoFocus
          type="email"
          autoComplete="email"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Actions>
        <Button type="submit" variant="primary" busy={busy}>
          Send Verification Code
        </Button>
      </Actions>
    </Form>
  );
}
