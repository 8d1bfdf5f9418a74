import { editRequestForm } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Button,
  Dialog,
  Field,
  FieldRow,
  Form,
  Input,
  newIdempotencyKey,
  Notice,
  showFormError,
  Textarea,
  useSession,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import type { OwnerDialogProps } from './dialogProps';

export default function EditRequestDialog({ vendor, onClose }: OwnerDialogProps) {
  const { toast } = useShell();
  const account = useSession()?.account;
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useForm({
    resolver: zodResolver(editRequestForm),
    defaultValues: { requesterName: account?.name ?? '', requesterEmail: account?.email ?? '' },
  });
  const { register, formState } = form;
  const { errors, isSubmitting } = formState;

  const submit = form.handleSubmit(async (body) => {
    try {
      const params = { uniqueId: vendor.uniqueId };
      await api('POST /api/vendors/:uniqueId/edit-request', { params, body, idempotencyKey });
      toast({
        title: 'Request Submitted',
        description: 'Your edit request has been submitted for review.',
      });
      onClose();
    } catch (error) {
      showFormError(form, error, 'Failed to submit edit request. Please try again.');
    }
  });

  return (
    <Dialog
      title="Request edit access"
      description={
        <>
          An admin reviews your request, and then the owner of <bdi>{vendor.companyName}</bdi>{' '}
          confirms it.
        </>
      }
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <FieldRow>
          <Field label="Your name" error={errors.requesterName?.message}>
            <Input autoComplete="name" {...register('requesterName')} />
          </Field>
          <Field label="Company" optional error={errors.requesterCompany?.message}>
            <Input autoComplete="organization" {...register('requesterCompany')} />
          </Field>
        </FieldRow>
        <Field label="Work email" error={errors.requesterEmail?.message}>
          <Input type="email" autoComplete="email" {...register('requesterEmail')} />
        </Field>
        <Field label="Reason" error={errors.reason?.message}>
          <Textarea placeholder="Your role, and what you need to change." {...register('reason')} />
        </Field>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Submit Request
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
