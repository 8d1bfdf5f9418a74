import { credentialLength } from '@attestry/contracts/catalog';
import { newPassword } from '@attestry/contracts/vendors';
import { Button, Field, Form, Notice, PasswordInput, showFormError } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { z } from 'zod';

const passwords = z
  .object({ password: newPassword, confirmation: z.string() })
  .refine(({ password, confirmation }) => password === confirmation, {
    error: "Passwords don't match",
    path: ['confirmation'],
  });

interface PasswordFormProps {
  /** Tells a password manager which account the password is for. */
  email: string;
  onSubmit: (password: string) => Promise<void>;
}

export function PasswordForm({ email, onSubmit }: PasswordFormProps) {
  const form = useForm({
    resolver: zodResolver(passwords),
    defaultValues: { password: '', confirmation: '' },
  });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(({ password }) =>
    onSubmit(password).catch((error: unknown) => showFormError(form, error, 'Please try again.')),
  );

  return (
    <Form onSubmit={submit}>
      <input hidden readOnly autoComplete="username" value={email} />
      <Field
        label="Password"
        hint={`At least ${credentialLength.min} characters, with an uppercase letter, a lowercase letter, a number and a special character.`}
        error={errors.password?.message}
      >
        <PasswordInput autoComplete="new-password" {...form.register('password')} />
      </Field>
      <Field label="Confirm password" error={errors.confirmation?.message}>
        <PasswordInput autoComplete="new-password" {...form.register('confirmation')} />
      </Field>
      {errors.root && (
        <Notice tone="danger" title="Confirmation failed">
          {errors.root.message}
        </Notice>
      )}
      <Button type="submit" variant="primary" size="lg" busy={isSubmitting}>
        Create Account
      </Button>
    </Form>
  );
}
