import { columnRoles, type SheetChoice } from '@attestry/contracts/assessments';
import {
  Checkbox,
  Field,
  Grid,
  Pagination,
  plural,
  Row,
  Select,
  Stack,
  Text,
  TextButton,
} from '@attestry/ui';
import { useState } from 'react';
import { roleLabels, SheetGrid, withRole } from './SheetGrid';
import type { ReadSheet } from './useReading';

const pageSize = 100;

interface SheetPanelProps {
  sheet: ReadSheet;
  onChange: (choice: SheetChoice) => void;
}

/** For a column that the grid has no room to show. */
function AllColumns({ sheet, onChange }: SheetPanelProps) {
  const empty = Object.values(sheet.columns)
    .filter((column) => !sheet.available.some((one) => one.column === column))
    .map((column) => ({ column, header: '', example: '' }));
  const options = [...sheet.available, ...empty].map(({ column, header, example }) => ({
    value: column,
    label: `${column}: ${header || example || 'empty'}`,
  }));
  return (
    <Grid min={170} gap={3}>
      {columnRoles.map((role) => (
        <Field key={role} label={roleLabels[role]}>
          <Select
            placeholder="No column"
            options={options}
            value={sheet.columns[role] ?? ''}
            onChange={({ target }) => onChange(withRole(sheet, target.value, role))}
          />
        </Field>
      ))}
    </Grid>
  );
}

/** In words, since the columns that matter are often beyond the grid's edge. */
function whereItIs({ columns: { question, answer, comment }, ticks }: ReadSheet) {
  const answers =
    ticks.length > 0
      ? `answers are ticked in ${ticks.join(', ')}`
      : answer && `answers in ${answer}`;
  return `${[`Questions are in column ${question}`, answers, comment && `comments in ${comment}`].filter(Boolean).join('; ')}.`;
}

export function SheetPanel({ sheet, onChange }: SheetPanelProps) {
  const { name, included, reason, questionCount, repeats, headerRow, grid } = sheet;
  const [wanted, setPage] = useState(1);
  const [showsAll, setShowsAll] = useState(false);
  const rows = grid?.rows ?? [];
  const page = Math.min(wanted, Math.max(1, Math.ceil(rows.length / pageSize)));

  return (
    <Stack gap={3} role="group" aria-label={`Sheet ${name || 'The file'}`}>
      <Row justify="space-between">
        <Row>
          <Checkbox
            label={name ? 'Read this sheet' : 'Read this file'}
            checked={included}
            onChange={({ target }) => onChange({ name, included: target.checked })}
          />
          <Text size="sm" tone="muted">
            {included ? plural(questionCount, 'question') : reason}
            {included && repeats > 0 && `, and ${plural(repeats, 'repeat')}`}
          </Text>
        </Row>
        {included && (
          <Row gap={4} style={{ fontSize: 'var(--text-sm)' }}>
            {headerRow > 0 && (
              <TextButton
                onClick={() => onChange({ name, included, headerRow: 0, columns: undefined })}
              >
                It has no header
              </TextButton>
            )}
            <TextButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
              Choose among all columns
            </TextButton>
          </Row>
        )}
      </Row>
      {included && sheet.columns.question && (
        <Text size="sm" tone="secondary">
          {whereItIs(sheet)}
        </Text>
      )}
      {included && showsAll && <AllColumns {...{ sheet, onChange }} />}
      <SheetGrid
        key={page}
        {...{ sheet, onChange }}
        rows={rows.slice((page - 1) * pageSize, page * pageSize)}
      />
      <Pagination label="Rows" {...{ page, pageSize }} total={rows.length} onChange={setPage} />
      {grid && grid.rowCount > rows.length && (
        <Text size="sm" tone="muted">
          The first {rows.length} of its {plural(grid.rowCount, 'row')} are shown.
        </Text>
      )}
    </Stack>
  );
}
