import { countries, referralSources } from '@attestry/contracts/catalog';
import { signupForm } from '@attestry/contracts/vendors';
import {
  Button,
  Field,
  FieldRow,
  Form,
  Input,
  Notice,
  Select,
  showFormError,
  Text,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { signupFailure, type Person } from './useSignUp';

const personFields = signupForm.omit({ assessment: true });

interface SignUpFormProps {
  initial: Partial<Person> | undefined;
  onSubmit: (person: Person) => Promise<void>;
}

export function SignUpForm({ initial, onSubmit }: SignUpFormProps) {
  const form = useForm<Person>({ resolver: zodResolver(personFields), defaultValues: initial });
  const { register, formState } = form;
  const { errors, isSubmitting } = formState;

  const submit = form.handleSubmit((person) =>
    onSubmit(person).catch((error: unknown) => showFormError(form, error, signupFailure)),
  );

  return (
    <Form onSubmit={submit}>
      <Field label="Email address" error={errors.email?.message}>
        <Input type="email" autoComplete="email" {...register('email')} />
      </Field>
      <FieldRow>
        <Field label="First name" error={errors.firstName?.message}>
          <Input autoComplete="given-name" {...register('firstName')} />
        </Field>
        <Field label="Last name" error={errors.lastName?.message}>
          <Input autoComplete="family-name" {...register('lastName')} />
        </Field>
      </FieldRow>
      <Field label="Country" error={errors.country?.message}>
        <Select
          autoComplete="country-name"
          placeholder="Select your country"
          options={countries}
          {...register('country')}
        />
      </Field>
      <Field label="How did you hear about us?" error={errors.referralSource?.message}>
        <Select
          placeholder="Select one"
          options={referralSources}
          {...register('referralSource')}
        />
      </Field>
      <Notice tone="danger">{errors.root?.message}</Notice>
      <Button type="submit" variant="primary" size="lg" busy={isSubmitting}>
        Sign Up
      </Button>
      <Text size="sm" tone="muted">
        Signed-in buyers see your name and email as your company’s contact once it is listed. You
        can change or hide both.{' '}
        <a href="/privacy" target="_blank" rel="noreferrer">
          Privacy Policy
        </a>
      </Text>
    </Form>
  );
}
