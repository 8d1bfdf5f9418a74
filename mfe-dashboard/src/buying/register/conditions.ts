import {
  customColumnOf,
  portfolioSorts,
  standardColumns,
  type Condition,
  type CustomField,
  type FieldType,
  type Operator,
} from '@attestry/contracts/assessments';
import { inWords } from '../custom-fields/values';

/** A column that takes conditions. Its `id` is the column's key. */
export const filterableWith = (fields: CustomField[]): CustomField[] => [
  ...portfolioSorts.flatMap((id) => {
    const { label, type } = standardColumns[id];
    return type ? { id, label, type, options: [] } : [];
  }),
  ...fields.map((field) => ({ ...field, id: customColumnOf(field) })),
];

export const takesValue = (operator: Operator) => operator !== 'set' && operator !== 'empty';

export const operatorWords = (operator: Operator, type: FieldType) =>
  ({
    is: 'is',
    contains: 'contains',
    at_least: type === 'date' ? 'is on or after' : 'is at least',
    at_most: type === 'date' ? 'is on or before' : 'is at most',
    set: 'is set',
    empty: 'is empty',
  })[operator];

export function conditionInWords({ column, operator, value }: Condition, columns: CustomField[]) {
  const { label = 'A deleted field', type = 'text' } =
    columns.find(({ id }) => id === column) ?? {};
  return `${label} ${operatorWords(operator, type)} ${inWords(type, value)}`.trim();
}

export const whereOf = (conditions: Condition[]) =>
  conditions.length > 0 ? JSON.stringify(conditions) : '';
