import { companyName } from '@attestry/contracts/vendors';
import { Button, Card, Field, Form, Input, Notice, Row, showFormError } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { useSaveProfile } from '../company/profile';

const schema = z.object({ companyName });

/** Signup makes a company without a name, which its reports and mails would then lack. */
export function NameForm() {
  const save = useSaveProfile();
  const form = useForm({ resolver: zodResolver(schema), defaultValues: { companyName: '' } });
  const { errors, isSubmitting } = form.formState;
  const submit = form.handleSubmit((body) =>
    save(body).catch((error: unknown) => showFormError(form, error)),
  );

  return (
    <Card>
      <Form onSubmit={submit} style={{ maxWidth: 420 }}>
        <Field
          label="What is your company called?"
          hint="Your reports and your mails to suppliers carry this name."
          error={errors.companyName?.message}
        >
          <Input autoComplete="organization" {...form.register('companyName')} />
        </Field>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Row>
          <Button type="submit" busy={isSubmitting}>
            Save Name
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
