import { Field, Input } from '@attestry/ui';
import type { ComponentProps } from 'react';

interface CodeFieldProps extends ComponentProps<'input'> {
  error?: string;
  /** While setting up there are no recovery codes yet. */
  appOnly?: boolean;
}

export function CodeField({ error, appOnly, ...input }: CodeFieldProps) {
  const hint = appOnly
    ? 'The six digits that the app now shows.'
    : 'Six digits from your authenticator app, or one of your recovery codes.';

  return (
    <Field label="Authenticator code" hint={hint} error={error}>
      <Input
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        inputMode={appOnly ? 'numeric' : 'text'}
        {...input}
      />
    </Field>
  );
}
