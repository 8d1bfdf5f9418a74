import {
  conditionsIn,
  maxConditions,
  operatorsFor,
  type Condition,
  type CustomField,
  type Operator,
} from '@attestry/contracts/assessments';
import { industries } from '@attestry/contracts/catalog';
import { Button, Field, FieldRow, FormDialog, IconButton, media, Row, Select } from '@attestry/ui';
import { Plus, X } from 'lucide-react';
import { useFieldArray, useForm, useWatch } from 'react-hook-form';
import { styled } from 'styled-components';
import { problemWith, ValueInput, valueOf } from '../custom-fields/values';
import { OwnerInput } from '../suppliers/owners';
import { stageOptions } from '../suppliers/stages';
import type { Suppliers } from '../suppliers/useSuppliers';
import { operatorWords, takesValue, whereOf } from './conditions';

const ConditionRow = styled.div`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr)) 28px;
  align-items: start;
  gap: var(--space-2);

  > button {
    grid-area: 1 / -2;
    margin-top: 4px;
  }

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr) 28px;

    > div {
      grid-column: 1;
    }
  }
`;

interface Typed {
  column: string;
  operator: Operator;
  value: string;
}

const blankFor = ({ id, type }: CustomField): Typed => ({
  column: id,
  operator: operatorsFor[type][0] ?? 'is',
  value: '',
});

function valueProblem(field: CustomField, text: string) {
  if (!text.trim()) return 'Give a value';
  return text.length > 200 ? 'Use at most 200 characters' : problemWith(field, text);
}

interface FiltersDialogProps {
  suppliers: Suppliers;
  columns: CustomField[];
  onClose: () => void;
}

export function FiltersDialog({ suppliers, columns, onClose }: FiltersDialogProps) {
  const { filters, setFilters } = suppliers;
  const columnOf = (key: string) => columns.find(({ id }) => id === key);
  const form = useForm({
    defaultValues: {
      lifecycle: filters.lifecycle ?? '',
      industry: filters.industry ?? '',
      owner: filters.owner,
      conditions: (conditionsIn(filters.where) ?? [])
        .filter(({ column }) => columnOf(column))
        .map((it): Typed => ({ ...it, value: String(it.value ?? '') })),
    },
  });
  const { control, register } = form;
  const { errors } = form.formState;
  const rows = useFieldArray({ control, name: 'conditions' });
  const typed = useWatch({ control, name: 'conditions' });

  function conditionOf({ column, operator, value }: Typed): Condition {
    const given = takesValue(operator) ? valueOf(columnOf(column)?.type ?? 'text', value) : null;
    return { column, operator, value: given ?? undefined };
  }

  return (
    <FormDialog
      size="lg"
      title="More filters"
      description="A supplier is listed if all of them hold."
      submitLabel="Apply Filters"
      onSubmit={({ conditions, ...rest }) => {
        setFilters({
          ...rest,
          owner: rest.owner.trim(),
          where: whereOf(conditions.map(conditionOf)),
        });
        return Promise.resolve();
      }}
      {...{ form, onClose }}
    >
      <FieldRow>
        <Field label="Stage">
          <Select
            placeholder="Proposed and active"
            options={[...stageOptions, { value: 'all', label: 'All stages' }]}
            {...register('lifecycle')}
          />
        </Field>
        <Field label="Owner">
          <OwnerInput maxLength={254} {...register('owner')} />
        </Field>
        <Field label="Industry">
          <Select placeholder="All Industries" options={industries} {...register('industry')} />
        </Field>
      </FieldRow>
      {rows.fields.map(({ id, ...first }, place) => {
        const { column, operator } = typed[place] ?? first;
        const field = columnOf(column);
        return (
          field && (
            <ConditionRow key={id} role="group" aria-label={`Condition ${place + 1}`}>
              <Select
                aria-label="Column"
                options={columns.map((it) => ({ value: it.id, label: it.label }))}
                value={column}
                onChange={({ target }) =>
                  form.setValue(`conditions.${place}`, blankFor(columnOf(target.value) ?? field))
                }
              />
              <Select
                aria-label="Test"
                options={operatorsFor[field.type].map((value) => ({
                  value,
                  label: operatorWords(value, field.type),
                }))}
                value={operator}
                {...register(`conditions.${place}.operator`)}
              />
              {takesValue(operator) && (
                <Field hideLabel label="Value" error={errors.conditions?.[place]?.value?.message}>
                  <ValueInput
                    key={column}
                    field={field}
                    {...register(`conditions.${place}.value`, {
                      validate: (text, { conditions }) =>
                        takesValue(conditions[place]?.operator ?? 'set')
                          ? valueProblem(field, text)
                          : true,
                    })}
                  />
                </Field>
              )}
              <IconButton icon={X} label="Remove condition" onClick={() => rows.remove(place)} />
            </ConditionRow>
          )
        );
      })}
      <Row>
        <Button
          size="sm"
          icon={Plus}
          disabled={rows.fields.length >= maxConditions}
          onClick={() => columns[0] && rows.append(blankFor(columns[0]), { shouldFocus: false })}
        >
          Add a Condition
        </Button>
      </Row>
    </FormDialog>
  );
}
