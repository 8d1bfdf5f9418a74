import { lifecycles, maxChangedAtOnce, tiers } from '@attestry/contracts/assessments';
import { api, Field, FormDialog, Input, oneOf, plural, Select, useShell } from '@attestry/ui';
import { useForm, useWatch } from 'react-hook-form';
import { latestDueDate } from '../../assessments/dueDate';
import { OwnerInput } from '../suppliers/owners';
import { inBatches, useRefreshPortfolio } from '../suppliers/queries';
import { stageOptions } from '../suppliers/stages';
import { tierFilterOptions } from '../suppliers/tiers';

const noChanges = { tier: '', tierReason: '', lifecycle: '', owner: '', nextReviewDate: '' };

interface BulkEditDialogProps {
  ids: string[];
  onClose: () => void;
  onDone: () => void;
}

export function BulkEditDialog({ ids, onClose, onDone }: BulkEditDialogProps) {
  const { toast } = useShell();
  const refresh = useRefreshPortfolio();
  const form = useForm({ defaultValues: noChanges });
  const { errors } = form.formState;
  const isRetiered = useWatch({ control: form.control, name: 'tier' }) !== '';

  async function save({ tier, tierReason, lifecycle, owner, nextReviewDate }: typeof noChanges) {
    const changes = {
      tier: tier === 'none' ? null : oneOf(tiers, tier),
      tierReason: tier ? tierReason : undefined,
      lifecycle: oneOf(lifecycles, lifecycle),
      owner: owner.trim() || undefined,
      nextReviewDate: nextReviewDate || undefined,
    };
    if (Object.values(changes).every((value) => value === undefined)) return;

    await inBatches(ids, maxChangedAtOnce, (supplierIds) =>
      api('PATCH /api/suppliers', { body: { supplierIds, ...changes } }),
    ).finally(() => void refresh());
    toast({ title: `${plural(ids.length, 'Company', 'Companies')} Updated` });
    onDone();
  }

  return (
    <FormDialog
      size="sm"
      title={`Edit ${plural(ids.length, 'company', 'companies')}`}
      description="What you leave empty stays as it is."
      submitLabel="Save"
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Field label="Tier" error={errors.tier?.message}>
        <Select placeholder="No change" options={tierFilterOptions} {...form.register('tier')} />
      </Field>
      {isRetiered && (
        <Field
          label="Reason"
          hint="Needed where your rubric proposes another tier."
          error={errors.tierReason?.message}
        >
          <Input autoComplete="off" {...form.register('tierReason')} />
        </Field>
      )}
      <Field label="Stage" error={errors.lifecycle?.message}>
        <Select placeholder="No change" options={stageOptions} {...form.register('lifecycle')} />
      </Field>
      <Field label="Owner" error={errors.owner?.message}>
        <OwnerInput {...form.register('owner')} />
      </Field>
      <Field label="Next review date" error={errors.nextReviewDate?.message}>
        <Input type="date" max={latestDueDate} {...form.register('nextReviewDate')} />
      </Field>
    </FormDialog>
  );
}
