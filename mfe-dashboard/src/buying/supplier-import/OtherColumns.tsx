import {
  fieldTypes,
  type ImportChoices,
  type ImportPreview,
} from '@attestry/contracts/assessments';
import { Button, Card, Field, Grid, oneOf, SectionHeader, Select } from '@attestry/ui';
import { fieldTypeOptions } from '../custom-fields/values';
import { customChoices, Example } from './Columns';

interface OtherColumnsProps {
  preview: ImportPreview;
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

/** Offers a custom field for each column that would be ignored. */
export function OtherColumns({ preview, choices, onChange }: OtherColumnsProps) {
  const { columns, customColumns, offeredFields } = preview;
  const kept = customChoices(preview, choices);
  const others = [...customColumns, ...offeredFields].sort(
    (a, b) => columns.indexOf(a.column) - columns.indexOf(b.column),
  );
  if (others.length === 0) return null;

  const isKnown = (column: string) => customColumns.some((it) => it.column === column && !it.isNew);
  const offers = Object.fromEntries(others.map(({ column, type }) => [column, type]));

  function choose(column: string, value: string) {
    const type = oneOf(fieldTypes, value);
    const rest = Object.entries(kept).filter(([other]) => other !== column);
    onChange({
      ...choices,
      customFields: Object.fromEntries(type ? [...rest, [column, type]] : rest),
      // Without a mapping, a column that has a field's name is always read.
      ...(isKnown(column) && { mapping: choices.mapping ?? preview.mapping }),
    });
  }

  return (
    <Card as="section" aria-label="Your other columns">
      <SectionHeader
        title="Your other columns"
        description="Keep any of them as a custom field, to filter, sort and export by."
        actions={
          others.some(({ column }) => !kept[column]) && (
            <Button
              size="sm"
              onClick={() => onChange({ ...choices, customFields: { ...offers, ...kept } })}
            >
              Keep All as Custom Fields
            </Button>
          )
        }
      />
      <Grid min={220} style={{ gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))' }}>
        {others.map(({ column, type }) => (
          <Field key={column} label={column} hint={<Example {...{ preview, column }} />}>
            <Select
              placeholder="Not imported"
              options={
                isKnown(column)
                  ? [{ value: type, label: 'Your field of this name' }]
                  : fieldTypeOptions.map(({ value, label }) => ({
                      value,
                      label: `Custom field: ${label}`,
                    }))
              }
              value={kept[column] ?? ''}
              onChange={({ target }) => choose(column, target.value)}
            />
          </Field>
        ))}
      </Grid>
    </Card>
  );
}
