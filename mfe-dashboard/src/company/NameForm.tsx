import { companyName } from '@attestry/contracts/vendors';
import {
  Button,
  Card,
  Field,
  focusPage,
  Form,
  Input,
  Notice,
  Row,
  showFormError,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { useSaveProfile } from './profile';

const schema = z.object({ companyName });

/** Signup makes a company without a name, which its reports and mails would then lack. */
export function NameForm() {
  const save = useSaveProfile();
  const { toast } = useShell();
  const form = useForm({ resolver: zodResolver(schema), defaultValues: { companyName: '' } });
  const { errors, isSubmitting } = form.formState;
  const submit = form.handleSubmit(async (body) => {
    try {
      await save(body);
      toast({ title: 'Name Saved' });
      // This form has gone by the next frame, and the focus with it.
      requestAnimationFrame(() => focusPage({ preventScroll: true }));
    } catch (error) {
      showFormError(form, error);
    }
  });

  return (
    <Card padding={4}>
      <Form onSubmit={submit}>
        <Field
          label="What is your company called?"
          hint="Until it has a name, your mails and reports show only the domain of your address."
          error={errors.companyName?.message}
        >
          <Row wrap={false} style={{ maxWidth: 480 }}>
            <Input autoComplete="organization" {...form.register('companyName')} />
            <Button type="submit" busy={isSubmitting} style={{ flex: 'none' }}>
              Save Name
            </Button>
          </Row>
        </Field>
        <Notice tone="danger">{errors.root?.message}</Notice>
      </Form>
    </Card>
  );
}
