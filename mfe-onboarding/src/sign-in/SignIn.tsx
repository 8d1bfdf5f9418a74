import { continuePath, emailAddress, signOnPath } from '@attestry/contracts';
import { credentialLength } from '@attestry/contracts/catalog';
import {
  api,
  Button,
  ButtonLink,
  Divider,
  errorMessage,
  Field,
  Form,
  Input,
  Notice,
  PasswordInput,
  Stack,
  TextButton,
  useSession,
  useShell,
} from '@attestry/ui';
import { useSecondFactor } from '@attestry/widgets';
import { zodResolver } from '@hookform/resolvers/zod';
import { Fingerprint, Mail } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Link, useSearchParams } from 'wouter';
import { z } from 'zod';
import { AccountPage } from '../account/AccountPage';
import { cookieRefused } from '../account/cookieRefused';
import { homeOf, sameSitePath, signUpPath } from '../account/destination';
import { addressWithAccount } from '../wizard/draft';

const RecoveryDialog = lazy(
  () => import(/* webpackChunkName: "recovery" */ '../account/RecoveryDialog'),
);

const credentials = z.object({
  email: emailAddress(),
  password: z
    .string()
    .trim()
    .min(1, 'Password is required')
    .max(credentialLength.max, `Password must be ${credentialLength.max} characters or less`),
});

export function SignIn({ startsRecovering = false }: { startsRecovering?: boolean }) {
  const { navigate, refreshSession, toast, site } = useShell();
  const session = useSession();
  const [search] = useSearchParams();
  const [isRecovering, setRecovering] = useState(startsRecovering);
  const { withSecondFactor, prompt } = useSecondFactor();
  const form = useForm({
    resolver: zodResolver(credentials),
    defaultValues: { email: addressWithAccount() ?? '', password: '' },
  });
  const { errors, isSubmitting } = form.formState;
  const typedEmail = useWatch({ control: form.control, name: 'email' });

  const next = sameSitePath(search.get('next'));
  const destination = session && !isRecovering && (next ?? homeOf(session));
  // Not a Redirect, which would blank the page while the next slice loads.
  useEffect(() => {
    if (destination) navigate(destination, { replace: true });
  }, [destination, navigate]);

  function refuse(message: string) {
    form.setError('root', { message });
    form.setFocus('password', { shouldSelect: true });
    toast({ title: 'Sign In Failed', description: message, variant: 'destructive' });
  }

  const submit = form.handleSubmit(async ({ email, password }) => {
    try {
      const signedIn = await withSecondFactor((secondFactorCode) =>
        api('POST /api/vendors/verify-edit-code', {
          body: { email, editCode: password, secondFactorCode },
        }),
      );
      if (signedIn && !(await refreshSession())) refuse(cookieRefused);
    } catch (error) {
      refuse(errorMessage(error, 'Please check your email and password.'));
    }
  });

  return (
    <AccountPage
      title="Sign In"
      description="Manage your security profile and your assessments."
      footer={
        site.host ? (
          <p>
            Were you invited by <bdi>{site.host.name}</bdi>? Continue with a mailed code.
          </p>
        ) : (
          <p>
            New here? <Link href="/create">Create a security profile</Link> or{' '}
            <Link href={signUpPath(next)}>sign up</Link>.
          </p>
        )
      }
    >
      <Form onSubmit={submit}>
        <Field label="Email address" error={errors.email?.message}>
          <Input type="email" autoComplete="username" {...form.register('email')} />
        </Field>
        <Field
          label="Password"
          hint="Your edit code is your password."
          error={errors.password?.message}
        >
          <PasswordInput autoComplete="current-password" {...form.register('password')} />
        </Field>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Button type="submit" variant="primary" size="lg" busy={isSubmitting || !!destination}>
          Sign In
        </Button>
        <TextButton style={{ alignSelf: 'center' }} onClick={() => setRecovering(true)}>
          Forgot your password?
        </TextButton>
      </Form>
      <Divider />
      <Stack gap={2}>
        <ButtonLink size="lg" icon={Fingerprint} href={signOnPath({ next, email: typedEmail })}>
          Continue with Single Sign-On
        </ButtonLink>
        <ButtonLink size="lg" icon={Mail} href={continuePath({ next, email: typedEmail })}>
          Continue with a Mailed Code
        </ButtonLink>
      </Stack>
      {prompt}
      {isRecovering && (
        <Suspense>
          <RecoveryDialog
            initialEmail={session?.account.email ?? form.getValues('email')}
            onAccountFound={(email) => form.reset({ email, password: '' })}
            onClose={() => setRecovering(false)}
          />
        </Suspense>
      )}
    </AccountPage>
  );
}
