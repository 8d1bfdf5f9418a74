import { Field, Select } from '@attestry/ui';
import type { ComponentProps } from 'react';

const periods = [7, 30, 90, 365].map((days) => ({ value: String(days), label: `${days} days` }));

export function PeriodField(select: ComponentProps<'select'>) {
  return (
    <Field label="For how long">
      <Select options={periods} {...select} />
    </Field>
  );
}
