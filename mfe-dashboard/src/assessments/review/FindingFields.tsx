import { severities, severityLabels, type findingForm } from '@attestry/contracts/assessments';
import { Field, FieldRow, Input, Select, Textarea, today } from '@attestry/ui';
import type { ReactNode } from 'react';
import { useFormState, type UseFormReturn } from 'react-hook-form';
import type { z } from 'zod';
import { latestDueDate } from '../dueDate';

export const FindingAudience = ({ reader }: { reader: string | false }) =>
  reader === false ? (
    'The supplier is not told of this.'
  ) : (
    <>
      <bdi>{reader}</bdi> sees all of this, and is told by email.
    </>
  );

interface FindingFieldsProps {
  form: UseFormReturn<z.input<typeof findingForm>, unknown, z.output<typeof findingForm>>;
  /** Further fields, after the description. */
  children?: ReactNode;
}

export function FindingFields({ form, children }: FindingFieldsProps) {
  const { errors } = useFormState({ control: form.control });
  return (
    <>
      <Field label="Title" error={errors.title?.message}>
        <Input autoComplete="off" {...form.register('title')} />
      </Field>
      <Field label="Description" optional error={errors.description?.message}>
        <Textarea rows={3} {...form.register('description')} />
      </Field>
      {children}
      <FieldRow>
        <Field label="Severity" error={errors.severity?.message}>
          <Select
            options={severities.map((value) => ({ value, label: severityLabels[value] }))}
            {...form.register('severity')}
          />
        </Field>
        <Field label="Due date" error={errors.dueDate?.message}>
          <Input type="date" min={today()} max={latestDueDate} {...form.register('dueDate')} />
        </Field>
      </FieldRow>
      <Field
        label="Owner"
        hint="The person or team, at either company, who is to put it right."
        error={errors.owner?.message}
      >
        <Input autoComplete="off" {...form.register('owner')} />
      </Field>
    </>
  );
}
