import { customFieldForm, type CustomField } from '@attestry/contracts/assessments';
import { api, changedFields, Field, FormDialog, Input, Select, Textarea } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { linesOf } from '../../forms/linesOf';
import { useRetryKey } from '../../forms/useRetryKey';
import { useRefreshPortfolio } from '../suppliers/queries';
import { fieldTypeOptions } from './values';

const schema = customFieldForm.extend({ options: z.string() });

export function FieldDialog({ field, onClose }: { field?: CustomField; onClose: () => void }) {
  const [refresh, once] = [useRefreshPortfolio(), useRetryKey()];
  const form = useForm({
    resolver: zodResolver(schema),
    defaultValues: {
      label: field?.label ?? '',
      type: field?.type ?? 'text',
      options: field?.options.join('\n') ?? '',
    },
  });
  const { errors, defaultValues } = form.formState;
  const isList = useWatch({ control: form.control, name: 'type' }) === 'list';

  async function save(values: z.output<typeof schema>) {
    if (field) {
      const { label, options } = changedFields(defaultValues, values);
      await api('PATCH /api/suppliers/fields/:customFieldId', {
        params: { customFieldId: field.id },
        body: { label, options: options === undefined ? undefined : linesOf(options) },
      });
    } else {
      const body = { ...values, options: isList ? linesOf(values.options) : [] };
      await once(body, (idempotencyKey) =>
        api('POST /api/suppliers/fields', { body, idempotencyKey }),
      );
    }
    await refresh();
  }

  return (
    <FormDialog
      size="sm"
      title={field ? 'Edit field' : 'Add a field'}
      submitLabel={field ? 'Save' : 'Add Field'}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Field label="Name" hint="Also its header in a spreadsheet." error={errors.label?.message}>
        <Input autoComplete="off" {...form.register('label')} />
      </Field>
      {!field && (
        <Field label="Type" hint="It cannot be changed later." error={errors.type?.message}>
          <Select options={fieldTypeOptions} {...form.register('type')} />
        </Field>
      )}
      {isList && (
        <Field
          label="Choices"
          hint="One to a line, in the order that they sort by."
          error={errors.options?.message}
        >
          <Textarea rows={6} {...form.register('options')} />
        </Field>
      )}
    </FormDialog>
  );
}
