import {
  supplierFieldLabels,
  supplierForm,
  type CustomField,
  type PortfolioCompany,
} from '@attestry/contracts/assessments';
import {
  api,
  changedFields,
  Field,
  FieldRow,
  FormDialog,
  Grid,
  Input,
  Select,
  Textarea,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { latestDueDate } from '../../assessments/dueDate';
import { linesOf } from '../../forms/linesOf';
import { problemWith, ValueInput, valueOf } from '../custom-fields/values';
import { ownerHint, OwnerInput } from '../suppliers/owners';
import { useRefreshPortfolio } from '../suppliers/queries';
import { stageOptions } from '../suppliers/stages';
import { tierLabels, tierOptions } from '../suppliers/tiers';

interface EditSupplierDialogProps {
  supplier: PortfolioCompany;
  fields: CustomField[];
  onClose: () => void;
}

/** `custom` has what is typed for each of the fields, in their order. */
const schemaWith = (fields: CustomField[]) =>
  supplierForm.extend({
    formerNames: z.string(),
    custom: z.array(z.object({ id: z.string(), text: z.string() })).superRefine((all, context) => {
      fields.forEach((field, place) => {
        const message = problemWith(field, all[place]?.text ?? '');
        if (message) context.addIssue({ code: 'custom', path: [place, 'text'], message });
      });
    }),
  });

type Schema = ReturnType<typeof schemaWith>;

const valuesOf = (supplier: PortfolioCompany, fields: CustomField[]): z.input<Schema> => ({
  name: supplier.name,
  website: supplier.website ?? '',
  owner: supplier.owner ?? '',
  lifecycle: supplier.lifecycle,
  tier: supplier.tier ?? ('' as const),
  nextReviewDate: supplier.nextReviewDate ?? '',
  legalName: supplier.legalName ?? '',
  country: supplier.country ?? '',
  registrationNumber: supplier.registrationNumber ?? '',
  lei: supplier.lei ?? '',
  formerNames: supplier.formerNames.join('\n'),
  notes: supplier.notes ?? '',
  custom: fields.map(({ id }) => ({ id, text: String(supplier.custom[id] ?? '') })),
});

export function EditSupplierDialog({ supplier, onClose, ...props }: EditSupplierDialogProps) {
  const { toast } = useShell();
  const refresh = useRefreshPortfolio();
  const [fields] = useState(props.fields);
  const form = useForm({
    resolver: zodResolver(schemaWith(fields)),
    defaultValues: valuesOf(supplier, fields),
  });
  const { register } = form;
  const { errors, defaultValues } = form.formState;

  async function save({ custom, ...values }: z.output<Schema>) {
    const { formerNames, ...details } = changedFields(defaultValues, values);
    const changed = fields.flatMap(({ id, type }, place) => {
      const text = custom[place]?.text ?? '';
      return text === defaultValues?.custom?.[place]?.text
        ? []
        : [[id, valueOf(type, text)] as const];
    });
    await api('PATCH /api/suppliers/:supplierId', {
      params: { supplierId: supplier.id },
      body: {
        ...details,
        ...(formerNames !== undefined && { formerNames: linesOf(formerNames) }),
        ...(changed.length > 0 && { custom: Object.fromEntries(changed) }),
      },
    });
    await refresh();
    toast({ title: 'Company Updated' });
  }

  const line = (name: 'legalName' | 'country' | 'registrationNumber' | 'lei') => (
    <Field label={supplierFieldLabels[name]} optional error={errors[name]?.message}>
      <Input autoComplete="off" {...register(name)} />
    </Field>
  );

  return (
    <FormDialog
      size="lg"
      title="Edit company"
      description="Apart from the name, only your company sees these."
      submitLabel="Save"
      onSubmit={save}
      {...{ form, onClose }}
    >
      <FieldRow>
        <Field label="Company name" error={errors.name?.message}>
          <Input autoComplete="off" {...register('name')} />
        </Field>
        <Field label="Website" optional error={errors.website?.message}>
          <Input type="url" autoComplete="off" {...register('website')} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field label="Owner" optional hint={ownerHint} error={errors.owner?.message}>
          <OwnerInput {...register('owner')} />
        </Field>
        <Field label="Stage" error={errors.lifecycle?.message}>
          <Select options={stageOptions} {...register('lifecycle')} />
        </Field>
      </FieldRow>
      <FieldRow>
        {supplier.services.length > 0 ? (
          <Field label="Tier" hint="The highest of its services’ tiers. Edit those to change it.">
            <Input readOnly value={tierLabels[supplier.tier ?? 'none']} />
          </Field>
        ) : (
          <Field label="Tier" error={errors.tier?.message}>
            <Select placeholder={tierLabels.none} options={tierOptions} {...register('tier')} />
          </Field>
        )}
        <Field
          label="Next review date"
          optional
          hint="Empty follows the tier's schedule."
          error={errors.nextReviewDate?.message}
        >
          <Input type="date" max={latestDueDate} {...register('nextReviewDate')} />
        </Field>
      </FieldRow>
      <FieldRow>
        {line('legalName')}
        {line('country')}
      </FieldRow>
      <FieldRow>
        {line('registrationNumber')}
        {line('lei')}
      </FieldRow>
      {fields.length > 0 && (
        <Grid min={300}>
          {fields.map((field, place) => (
            <Field
              key={field.id}
              label={field.label}
              optional
              error={errors.custom?.[place]?.text?.message}
            >
              <ValueInput
                field={field}
                isLong={String(supplier.custom[field.id]).includes('\n')}
                {...register(`custom.${place}.text`)}
              />
            </Field>
          ))}
        </Grid>
      )}
      <FieldRow>
        <Field label="Private notes" optional error={errors.notes?.message}>
          <Textarea rows={3} {...register('notes')} />
        </Field>
        <Field
          label="Former names"
          optional
          hint="One to a line. An import knows it by these too."
          error={errors.formerNames?.message}
        >
          <Textarea rows={3} {...register('formerNames')} />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}
