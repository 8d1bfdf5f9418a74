import { credentialLength } from '@attestry/contracts/catalog';
import { newColleagueForm } from '@attestry/contracts/vendors';
import {
  Button,
  Field,
  FieldRow,
  Form,
  Input,
  Notice,
  PasswordInput,
  showFormError,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';

interface NewColleagueFormProps {
  email: string;
  onSubmit: (details: z.output<typeof newColleagueForm>) => Promise<void>;
}

export function NewColleagueForm({ email, onSubmit }: NewColleagueFormProps) {
  const form = useForm({
    resolver: zodResolver(newColleagueForm),
    defaultValues: { firstName: '', lastName: '', password: '' },
  });
  const { errors, isSubmitting } = form.formState;
  const submit = form.handleSubmit((details) =>
    onSubmit(details).catch((error: unknown) => showFormError(form, error)),
  );

  return (
    <Form onSubmit={submit}>
      <Field label="Email address">
        <Input readOnly autoComplete="username" value={email} />
      </Field>
      <FieldRow>
        <Field label="First name" error={errors.firstName?.message}>
          <Input autoComplete="given-name" {...form.register('firstName')} />
        </Field>
        <Field label="Last name" error={errors.lastName?.message}>
          <Input autoComplete="family-name" {...form.register('lastName')} />
        </Field>
      </FieldRow>
      <Field
        label="Password"
        hint={`At least ${credentialLength.min} characters. A few unrelated words are hard to guess.`}
        error={errors.password?.message}
      >
        <PasswordInput autoComplete="new-password" {...form.register('password')} />
      </Field>
      <Notice tone="danger">{errors.root?.message}</Notice>
      <Button type="submit" variant="primary" size="lg" busy={isSubmitting}>
        Create Account and Join
      </Button>
    </Form>
  );
}
