// A field's value as it is shown, typed and read back.
import {
  fieldTypeLabels,
  fieldTypes,
  valueRuleOf,
  type CustomField,
  type CustomValue,
  type FieldType,
} from '@attestry/contracts/assessments';
import { formatDate, Input, Select, Textarea } from '@attestry/ui';
import type { UseFormRegisterReturn } from 'react-hook-form';

export const fieldTypeOptions = fieldTypes.map((value) => ({
  value,
  label: fieldTypeLabels[value],
}));

export const yesNoOptions = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export function inWords(type: FieldType, value: CustomValue | null | undefined) {
  if (value == null) return '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string') return type === 'date' ? formatDate(value) : value;
  // Four digits may be a year.
  return value.toLocaleString('en-US', { maximumFractionDigits: 15, useGrouping: 'min2' });
}

/** What `ValueInput` holds, as the API takes it. Text that is no number stays text. */
export function valueOf(type: FieldType, typed: string): CustomValue | null {
  const text = typed.trim();
  if (!text) return null;
  if (type === 'yes_no') return text === 'true';
  return type === 'number' && /^-?\d*\.?\d+(?:e[+-]?\d+)?$/.test(text) ? Number(text) : text;
}

export function problemWith(field: CustomField, typed: string) {
  const value = valueOf(field.type, typed);
  if (value === null) return undefined;
  if (field.type === 'number' && typeof value !== 'number') return 'Write a number, as 1234.5';
  return valueRuleOf(field).safeParse(value).error?.issues[0]?.message;
}

interface ValueInputProps extends UseFormRegisterReturn {
  field: Pick<CustomField, 'type' | 'options'>;
  /** Its text has several lines, which an input would join. */
  isLong?: boolean;
}

export function ValueInput({ field: { type, options }, isLong, ...control }: ValueInputProps) {
  if (type === 'list' || type === 'yes_no') {
    const choices = type === 'list' ? options : yesNoOptions;
    return <Select placeholder="Not set" options={choices} {...control} />;
  }
  if (isLong) return <Textarea rows={2} {...control} />;
  if (type === 'date') return <Input type="date" max="9999-12-31" {...control} />;
  return (
    <Input autoComplete="off" placeholder={type === 'number' ? '1234.5' : undefined} {...control} />
  );
}
