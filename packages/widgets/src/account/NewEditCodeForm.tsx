import { credentialLength, generateEditCode } from '@attestry/contracts/catalog';
import {
  Actions,
  ApiError,
  Button,
  errorMessage,
  Field,
  Form,
  PasswordInput,
  TextButton,
} from '@attestry/ui';
import { WandSparkles } from 'lucide-react';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';

const { min, max } = credentialLength;

function problemWith(code: string): string | undefined {
  if (!code) return 'Please enter a new edit code';
  if (code.length < min) return `Edit code must be at least ${min} characters long`;
  if (code.length > max) return `Edit code must be ${max} characters or less`;
  if (code !== code.trim()) return 'Edit code must not start or end with a space';
  return undefined;
}

interface NewEditCodeFormProps {
  /** Tells a password manager which account the new code is for. */
  email: string;
  onSubmit: (code: string) => Promise<unknown>;
  submitLabel?: string;
  /** Buttons before the submit button. */
  actions?: ReactNode;
}

export function NewEditCodeForm({ email, onSubmit, submitLabel, actions }: NewEditCodeFormProps) {
  const [code, setCode] = useState('');
  const [revealed, setRevealed] = useState(false);
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  function change(next: string) {
    setCode(next);
    setError(undefined);
  }

  function generate() {
    change(generateEditCode());
    setRevealed(true);
  }

  function refuse(message: string) {
    setError(message);
    input.current?.focus();
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const problem = problemWith(code);
    if (problem) return refuse(problem);
    setBusy(true);
    try {
      await onSubmit(code);
    } catch (failure) {
      const ofField = failure instanceof ApiError ? failure.fields.newEditCode : undefined;
      refuse(ofField ?? errorMessage(failure, 'Failed to update edit code'));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Form onSubmit={submit}>
      <input hidden readOnly autoComplete="username" value={email} />
      <Field
        label="New edit code"
        hint={`At least ${min} characters. Mix letters, numbers and symbols.`}
        error={error}
        aside={
          <TextButton onClick={generate}>
            <WandSparkles size={14} />
            Generate
          </TextButton>
        }
      >
        <PasswordInput
          ref={input}
          autoFocus
          autoComplete="new-password"
          value={code}
          onChange={(event) => change(event.target.value)}
          revealed={revealed}
          onRevealedChange={setRevealed}
        />
      </Field>
      <Actions>
        {actions}
        <Button type="submit" variant="primary" busy={busy}>
          {submitLabel ?? 'Update Edit Code'}
        </Button>
      </Actions>
    </Form>
  );
}
