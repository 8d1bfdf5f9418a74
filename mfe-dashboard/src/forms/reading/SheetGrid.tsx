import {
  columnRoles,
  rowChoices,
  type ColumnRole,
  type RowPurpose,
  type SheetChoice,
} from '@attestry/contracts/assessments';
import { Button, oneOf, Select, VisuallyHidden } from '@attestry/ui';
import { useLayoutEffect, useRef } from 'react';
import { styled } from 'styled-components';
import type { ReadSheet } from './useReading';

export const roleLabels: Record<ColumnRole, string> = {
  question: 'Question',
  reference: 'Reference',
  section: 'Section',
  description: 'Guidance',
  answer: 'Answer',
  comment: 'Comment',
  kind: 'Answer type',
  options: 'Options',
  preferred: 'Good answer',
  weight: 'Weight',
  mustPass: 'Must pass',
};

const purposeLabels: Record<RowPurpose, string> = {
  question: 'Question',
  heading: 'Section',
  skipped: 'Left out',
  header: 'Header',
  repeat: 'Repeat',
};

const Frame = styled.div`
  position: relative;
`;

// Every row and column is a stop of the Tab key, which makes over a hundred.
const Skip = styled(Button)`
  position: absolute;
  top: var(--space-1);
  left: var(--space-1);
  z-index: 2;

  &:not(:focus) {
    clip-path: inset(50%);
  }
`;

const Scroller = styled.div`
  position: relative;
  max-height: min(520px, 70vh);
  overflow: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
`;

const Table = styled.table`
  min-width: 100%;
  border-spacing: 0;
  font-size: var(--text-sm);

  th,
  td {
    padding: var(--space-1) var(--space-2);
    border-right: 1px solid var(--border);
    border-bottom: 1px solid var(--border);
    color: var(--text-muted);
    font-weight: 400;
    text-align: start;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--canvas);
  }

  tbody th {
    width: 1%;
    background: var(--canvas);
    font-variant-numeric: tabular-nums;
  }

  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  select {
    width: 118px;
    height: 28px;
    min-height: 0;
    padding-block: 0;
    font-size: var(--text-sm);
  }

  td > bdi {
    display: block;
    max-width: 150px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  td[data-role='question'] > bdi {
    width: min(400px, 60vw);
    max-width: none;
  }

  [data-purpose='question'] td[data-role] {
    background: var(--brand-soft);
    color: var(--text);
  }

  [data-purpose='heading'] td,
  [data-purpose='header'] td {
    color: var(--text);
    font-weight: 600;
  }
`;

interface SheetGridProps {
  sheet: ReadSheet;
  rows: NonNullable<ReadSheet['grid']>['rows'];
  onChange: (choice: SheetChoice) => void;
}

/** Gives a column a role, which no other column then has. */
export function withRole({ name, columns }: ReadSheet, column: string, role?: ColumnRole) {
  const others = Object.entries(columns).filter(([one, at]) => one !== role && at !== column);
  return {
    name,
    columns: Object.fromEntries(role && column ? [...others, [role, column]] : others),
  };
}

/** A sheet's cells with our reading marked on them. Each column and row has its own correction. */
export function SheetGrid({ sheet, rows, onChange }: SheetGridProps) {
  const { name, included, ticks } = sheet;
  const columns = sheet.grid?.columns ?? [];
  const roleOf = (column: string) => columnRoles.find((role) => sheet.columns[role] === column);

  const scroller = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);

  // A form's title and instructions can fill the frame, so it opens near the first question.
  useLayoutEffect(() => {
    const frame = scroller.current;
    const first = frame?.querySelector<HTMLElement>('[data-purpose="question"]');
    if (frame && first) frame.scrollTop = first.offsetTop - frame.clientHeight / 2;
  }, []);

  function setPurpose(number: number, value: string) {
    const choice = oneOf(rowChoices, value);
    // Another header means other column names, so those are guessed again.
    if (value === 'header') onChange({ name, included, headerRow: number, columns: undefined });
    else if (choice) onChange({ name, included, rows: { [number]: choice } });
  }

  return (
    <Frame>
      <Skip size="sm" onClick={() => end.current?.focus()}>
        Skip the Cells
      </Skip>
      <Scroller ref={scroller} role="region" aria-label="Cells" tabIndex={0}>
        <Table>
          <thead>
            <tr>
              <th scope="col">Row</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <label style={{ justifyContent: 'start' }}>
                    <VisuallyHidden>Column </VisuallyHidden>
                    {column}
                    <Select
                      aria-label={`Column ${column}`}
                      disabled={!included}
                      placeholder={ticks.includes(column) ? 'Tick' : 'Not read'}
                      options={Object.entries(roleLabels).map(([value, label]) => ({
                        value,
                        label,
                      }))}
                      value={roleOf(column) ?? ''}
                      onChange={({ target }) =>
                        onChange(withRole(sheet, column, oneOf(columnRoles, target.value)))
                      }
                    />
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, purpose, cells }) => (
              <tr key={number} data-purpose={purpose}>
                <th scope="row">
                  <label>
                    {number}
                    <Select
                      aria-label={`Row ${number}`}
                      disabled={!included}
                      options={Object.entries(purposeLabels)
                        .filter(([value]) => value !== 'repeat' || purpose === value)
                        .map(([value, label]) => ({ value, label }))}
                      value={purpose}
                      onChange={({ target }) => setPurpose(number, target.value)}
                    />
                  </label>
                </th>
                {columns.map((column, index) => (
                  <td key={column} data-role={ticks.includes(column) ? 'tick' : roleOf(column)}>
                    <bdi title={cells[index]}>{cells[index]}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </Scroller>
      <div ref={end} tabIndex={-1} />
    </Frame>
  );
}
