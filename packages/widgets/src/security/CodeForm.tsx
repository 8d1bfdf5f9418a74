import { secondFactorCode } from '@attestry/contracts/vendors';
import { Actions, Button, Form, Notice, showFormError } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { CodeField } from './CodeField';

interface CodeFormProps {
  onSubmit: (code: string) => Promise<unknown>;
  submitLabel: string;
  appOnly?: boolean;
  /** Buttons before the submit button. */
  actions?: ReactNode;
}

export function CodeForm({ onSubmit, submitLabel, appOnly, actions }: CodeFormProps) {
  const form = useForm({
    resolver: zodResolver(z.object({ secondFactorCode })),
    defaultValues: { secondFactorCode: '' },
  });
  const { errors, isSubmitting } = form.formState;
  const submit = form.handleSubmit((values) =>
    onSubmit(values.secondFactorCode).catch((error: unknown) => showFormError(form, error)),
  );

  return (
    <Form onSubmit={submit}>
      <CodeField
        autoFocus
        appOnly={appOnly}
        error={errors.secondFactorCode?.message}
        {...form.register('secondFactorCode')}
      />
      <Notice tone="danger">{errors.root?.message}</Notice>
      <Actions>
        {actions}
        <Button type="submit" variant="primary" busy={isSubmitting}>
          {submitLabel}
        </Button>
      </Actions>
    </Form>
  );
}
