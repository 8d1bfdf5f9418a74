import { daysToUndoDeletion } from '@attestry/contracts';
import { deletionForm } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Button,
  Dialog,
  Field,
  Form,
  Notice,
  PasswordInput,
  showFormError,
  useShell,
} from '@attestry/ui';
import { useSecondFactor } from '@attestry/widgets';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { nameOf, useCompany } from '../frame/company';
import { Consequences } from './Consequences';
import { useDeletionChanged } from './useDeletionChanged';

export function DeletionDialog({ onClose }: { onClose: () => void }) {
  const company = useCompany();
  const { toast } = useShell();
  const changed = useDeletionChanged();
  const { withSecondFactor, prompt } = useSecondFactor();
  const form = useForm({ resolver: zodResolver(deletionForm), defaultValues: { editCode: '' } });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async ({ editCode }) => {
    try {
      const asked = await withSecondFactor((secondFactorCode) =>
        api('POST /api/company/deletion', { body: { editCode, secondFactorCode } }),
      );
      if (!asked) return;
      await changed();
      toast({ title: 'Deletion Requested' });
      onClose();
    } catch (error) {
      showFormError(form, error);
    }
  });

  return (
    <>
      <Dialog
        title={`Delete ${nameOf(company)}?`}
        description={`Its profile is unlisted now, and every member is emailed. An owner can undo this for ${daysToUndoDeletion} days.`}
        onClose={onClose}
      >
        <Form onSubmit={submit}>
          <Consequences />
          <Field label="Password" hint="Or your edit code." error={errors.editCode?.message}>
            <PasswordInput autoComplete="current-password" {...form.register('editCode')} />
          </Field>
          <Notice tone="danger">{errors.root?.message}</Notice>
          <Actions>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" variant="danger" busy={isSubmitting}>
              Request Deletion
            </Button>
          </Actions>
        </Form>
      </Dialog>
      {prompt}
    </>
  );
}
