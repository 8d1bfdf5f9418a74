import { emailAddress } from '@attestry/contracts';
import {
  Actions,
  api,
  ApiError,
  Button,
  Dialog,
  Field,
  Form,
  FormGuard,
  hasStatus,
  Input,
  Notice,
  PasswordInput,
  showFormError,
  useInvalidate,
  useSession,
  useShell,
} from '@attestry/ui';
import { signInsTag, useIdentityCheck, useSecondFactor } from '@attestry/widgets';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { profileTag } from '../../company/cache';
import { VerifyAddress } from './VerifyAddress';

const schemaFor = (current: string, asksPassword: boolean) =>
  z.object({
    newEmail: emailAddress().refine((email) => email !== current, 'This is your address already'),
    editCode: asksPassword ? z.string().trim().min(1, 'Please enter your edit code') : z.string(),
  });

export function ChangeEmailDialog({ email, onClose }: { email: string; onClose: () => void }) {
  const { toast, refreshSession } = useShell();
  const vendorId = useSession()?.vendor?.id;
  const invalidate = useInvalidate();
  const [verifying, setVerifying] = useState<string>();
  const { withSecondFactor, prompt } = useSecondFactor();
  const { asksPassword, check, confirmed } = useIdentityCheck();
  const form = useForm({
    resolver: zodResolver(schemaFor(email, asksPassword)),
    defaultValues: { newEmail: '', editCode: '' },
  });
  const { errors, isSubmitting } = form.formState;

  // The server wants a sign-in from the last ten minutes.
  const signInAgain = () =>
    withSecondFactor((secondFactorCode) =>
      api('POST /api/vendors/verify-edit-code', {
        body: { email, vendorId, editCode: form.getValues('editCode'), secondFactorCode },
      }),
    );

  const submit = form.handleSubmit(async ({ newEmail }) => {
    try {
      if (!asksPassword || (await signInAgain())) setVerifying(newEmail);
    } catch (error) {
      if (!hasStatus(error, 401)) return showFormError(form, error);
      form.setError('editCode', { message: 'That is not your edit code' }, { shouldFocus: true });
    }
  });

  async function change(newEmail: string) {
    const update = () =>
      withSecondFactor((secondFactorCode) =>
        confirmed(
          api('POST /api/update-vendor-email', { body: { vendorId, newEmail, secondFactorCode } }),
        ),
      );
    try {
      const changed = await update().catch(async (error: unknown) => {
        // The mail may have taken longer than those ten minutes.
        const isLate = error instanceof ApiError && error.code === 'recent_sign_in_required';
        if (isLate && (await signInAgain())) return update();
        throw error;
      });
      if (!changed) return setVerifying(undefined);
    } catch (error) {
      setVerifying(undefined);
      return showFormError(form, error);
    }
    await Promise.all([refreshSession(), invalidate(profileTag, signInsTag)]);
    toast({ title: 'Email Updated', description: `Sign in with ${newEmail} from now on.` });
    onClose();
  }

  return (
    <Dialog size="sm" title="Change Email" onClose={onClose}>
      {check ||
        (verifying ? (
          <VerifyAddress
            email={verifying}
            purpose="email_verification"
            onVerified={() => void change(verifying)}
            onBack={() => setVerifying(undefined)}
          />
        ) : (
          <Form onSubmit={submit}>
            <Field label="New email address" error={errors.newEmail?.message}>
              <Input type="email" autoComplete="email" {...form.register('newEmail')} />
            </Field>
            {asksPassword && (
              <Field
                label="Your edit code"
                hint="The code or password that you sign in with."
                error={errors.editCode?.message}
              >
                <PasswordInput autoComplete="current-password" {...form.register('editCode')} />
              </Field>
            )}
            <Notice tone="danger">{errors.root?.message}</Notice>
            <Actions>
              <Button onClick={onClose}>Cancel</Button>
              <Button type="submit" variant="primary" busy={isSubmitting}>
                Continue
              </Button>
            </Actions>
          </Form>
        ))}
      {prompt}
      <FormGuard form={form} />
    </Dialog>
  );
}
