import { adminReason, passwordAgain, type GraveStep } from '@attestry/contracts/vendors';
import {
  Dialog,
  Field,
  FormDialog,
  PasswordInput,
  Textarea,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { useIdentityCheck, useSecondFactor } from '@attestry/widgets';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { decisionsTag } from './cache';

interface GraveDialogProps {
  title: string;
  description: ReactNode;
  /** Who reads the reason. */
  hint: string;
  submitLabel: string;
  call: (body: GraveStep) => Promise<object>;
  /** The title of the toast. */
  done: string;
  onClose: () => void;
}

/** A decision that takes a reason, and the admin's own code and second factor again. */
export default function GraveDialog({ hint, call, done, ...dialog }: GraveDialogProps) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const { withSecondFactor, prompt } = useSecondFactor();
  const { asksPassword, check, confirmed } = useIdentityCheck();
  const form = useForm({
    resolver: zodResolver(
      z.object({ reason: adminReason, editCode: asksPassword ? passwordAgain : z.string() }),
    ),
    defaultValues: { reason: '', editCode: '' },
  });
  const { errors } = form.formState;

  async function submit(values: { reason: string; editCode: string }) {
    const body = { ...values, editCode: asksPassword ? values.editCode : undefined };
    const reply = await withSecondFactor((secondFactorCode) =>
      confirmed(call({ ...body, secondFactorCode })),
    );
    if (!reply) return false;
    toast({ title: done });
    await invalidate(decisionsTag);
    return true;
  }

  if (check) {
    return (
      <Dialog size="sm" title={dialog.title} onClose={dialog.onClose}>
        {check}
      </Dialog>
    );
  }
  return (
    <>
      <FormDialog destructive form={form} onSubmit={submit} {...dialog}>
        <Field label="Reason" hint={hint} error={errors.reason?.message}>
          <Textarea {...form.register('reason')} />
        </Field>
        {asksPassword && (
          <Field label="Your admin code" error={errors.editCode?.message}>
            <PasswordInput autoComplete="current-password" {...form.register('editCode')} />
          </Field>
        )}
      </FormDialog>
      {prompt}
    </>
  );
}
