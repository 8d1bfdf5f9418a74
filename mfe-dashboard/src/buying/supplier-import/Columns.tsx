import {
  importDateFields,
  importFieldLabels,
  importFields,
  type ImportChoices,
  type ImportPreview,
  type ImportField,
} from '@attestry/contracts/assessments';
import {
  Badge,
  Button,
  Card,
  Field,
  Grid,
  Notice,
  Row,
  SectionHeader,
  Select,
  Text,
} from '@attestry/ui';
import { useState } from 'react';

const rowsOffered = 50;

/** Shown even if no column fills them. */
const mainFields: ImportField[] = ['name', 'website', 'contactEmail', 'service', 'owner', 'tier'];

/** The columns that are read as custom fields, as the last choice left them. */
export const customChoices = ({ customColumns }: ImportPreview, { customFields }: ImportChoices) =>
  customFields ?? Object.fromEntries(customColumns.map(({ column, type }) => [column, type]));

export function Example({ preview, column }: { preview: ImportPreview; column: string }) {
  const example = preview.examples[preview.columns.indexOf(column)] ?? '';
  return <bdi>{example.length > 40 ? `${example.slice(0, 40)}…` : example}</bdi>;
}

interface ColumnsProps {
  preview: ImportPreview;
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

const headerRows = [
  { value: '0', label: 'No header' },
  ...Array.from({ length: rowsOffered }, (_, i) => ({
    value: String(i + 1),
    label: `Header in row ${i + 1}`,
  })),
];

/** Another sheet or header has other columns, so choosing one starts the guessing again. */
function TablePlace({ preview, choices, onChange }: ColumnsProps) {
  const sheet = choices.sheet ?? preview.sheet;
  return (
    <>
      {preview.sheets.length > 1 && (
        <Select
          aria-label="Sheet"
          options={preview.sheets.map(({ name, hidden }) => ({
            value: name,
            label: `Sheet: ${name}${hidden ? ' (hidden)' : ''}`,
          }))}
          value={sheet ?? ''}
          onChange={({ target }) => onChange({ sheet: target.value })}
        />
      )}
      <Select
        aria-label="Header row"
        options={headerRows}
        value={choices.headerRow ?? preview.headerRow}
        onChange={({ target }) => onChange({ sheet, headerRow: Number(target.value) })}
      />
    </>
  );
}

export function Columns(props: ColumnsProps) {
  const { preview, choices, onChange } = props;
  const { columns, ignoredColumns, question, sheet, headerRow } = preview;
  const mapping = choices.mapping ?? preview.mapping;
  const [showsAll, setShowsAll] = useState(false);
  // A field that has been emptied stays in its place.
  const isShown = (field: ImportField) => mainFields.includes(field) || field in mapping;
  const fields = showsAll ? importFields : importFields.filter(isShown);

  const choose = (field: ImportField, column: string) =>
    onChange({
      sheet,
      headerRow,
      mapping: { ...mapping, [field]: column || undefined },
      customFields: Object.fromEntries(
        Object.entries(customChoices(preview, choices)).filter(([other]) => other !== column),
      ),
      decimalMark: choices.decimalMark,
      dateOrder: importDateFields.includes(field) ? undefined : choices.dateOrder,
    });

  return (
    <Card as="section" aria-label="Columns">
      <SectionHeader
        title="Columns"
        description="Check which of your columns fills each field."
        actions={<TablePlace {...props} />}
      />
      <Notice tone="warning">{question}</Notice>
      <Grid min={220}>
        {fields.map((field) => {
          const column = mapping[field];
          return (
            <Field
              key={field}
              label={importFieldLabels[field]}
              hint={column && <Example {...{ preview, column }} />}
            >
              <Select
                placeholder={field === 'name' ? 'Choose a column' : 'Not imported'}
                options={columns}
                value={mapping[field] ?? ''}
                onChange={({ target }) => choose(field, target.value)}
              />
            </Field>
          );
        })}
      </Grid>
      <Row>
        <Button size="sm" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show Fewer Fields' : `Show All ${importFields.length} Fields`}
        </Button>
      </Row>
      {ignoredColumns.length > 0 && (
        <Row gap={1} role="group" aria-label="Ignored columns">
          <Text size="sm" tone="secondary">
            Ignored:
          </Text>
          {ignoredColumns.map((column) => (
            <Badge key={column}>
              <bdi>{column}</bdi>
            </Badge>
          ))}
        </Row>
      )}
    </Card>
  );
}
