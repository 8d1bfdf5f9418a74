import { maxChangedAtOnce, tiers } from '@attestry/contracts/assessments';
import {
  Actions,
  api,
  Button,
  Dialog,
  Field,
  Form,
  Input,
  Notice,
  oneOf,
  plural,
  Select,
  showFormError,
  useShell,
} from '@attestry/ui';
import { useForm } from 'react-hook-form';
import { latestDueDate } from '../../risk-assessments/dueDate';
import { inBatches, useRefreshPortfolio } from '../queries';
import { tierFilterOptions } from '../tiers';

interface BulkEditDialogProps {
  ids: string[];
  onClose: () => void;
  onDone: () => void;
}

export function BulkEditDialog({ ids, onClose, onDone }: BulkEditDialogProps) {
  const { toast } = useShell();
  const refresh = useRefreshPortfolio();
  const form = useForm({ defaultValues: { tier: '', owner: '', nextReviewDate: '' } });
  const { errors, isSubmitting, isDirty } = form.formState;

  const submit = form.handleSubmit(async ({ tier, owner, nextReviewDate }) => {
    const changes = {
      tier: tier === 'none' ? null : oneOf(tiers, tier),
      owner: owner.trim() || undefined,
      nextReviewDate: nextReviewDate || undefined,
    };
    try {
      await inBatches(ids, maxChangedAtOnce, (supplierIds) =>
        api('PATCH /api/suppliers', { body: { supplierIds, ...changes } }),
      ).finally(() => void refresh());
      toast({ title: `${plural(ids.length, 'Company', 'Companies')} Updated` });
      onDone();
    } catch (error) {
      showFormError(form, error);
    }
  });

  return (
    <Dialog
      size="sm"
      title={`Edit ${plural(ids.length, 'company', 'companies')}`}
      description="What you leave empty stays as it is."
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Field label="Tier" error={errors.tier?.message}>
          <Select placeholder="No change" options={tierFilterOptions} {...form.register('tier')} />
        </Field>
        <Field label="Owner" error={errors.owner?.message}>
          <Input autoComplete="off" {...form.register('owner')} />
        </Field>
        <Field label="Next review date" error={errors.nextReviewDate?.message}>
          <Input type="date" max={latestDueDate} {...form.register('nextReviewDate')} />
        </Field>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!isDirty} busy={isSubmitting}>
            Save
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
