import {
  encodingWarning,
  type ImportProblem,
  type ImportReport,
} from '@attestry/contracts/assessments';
import {
  DataTable,
  Grid,
  Notice,
  Pagination,
  plural,
  SectionHeader,
  Stack,
  Stat,
  type Column,
} from '@attestry/ui';
import { useState } from 'react';

const pageSize = 20;

const rowsLeftOut = ({ errors }: ImportReport) => new Set(errors.map(({ row }) => row)).size;

export function Counts({ report }: { report: ImportReport }) {
  const { created, updated, unchanged, repeats } = report;
  return (
    <Grid min={140} gap={3} role="group" aria-label="Counts">
      <Stat
        label="New"
        value={created}
        hint={repeats > 0 && `${plural(repeats, 'further row')} joined to them`}
      />
      <Stat label="Updated" value={updated} />
      <Stat label="Unchanged" value={unchanged} />
      {report.reviews > 0 && <Stat label="Past reviews" value={report.reviews} />}
      <Stat label="Rows left out" value={rowsLeftOut(report)} />
    </Grid>
  );
}

type Numbered = ImportProblem & { index: number };

const columns: Column<Numbered>[] = [
  { key: 'row', header: 'Row', width: 110, cell: ({ row }) => `Row ${row}` },
  { key: 'column', header: 'Column', width: '22%', cell: ({ column }) => <bdi>{column}</bdi> },
  { key: 'message', header: 'Problem', cell: ({ message }) => message },
];

function ProblemTable(props: { title: string; description: string; problems: ImportProblem[] }) {
  const { title, description, problems } = props;
  const [wanted, setPage] = useState(1);
  if (problems.length === 0) return null;
  const page = Math.min(wanted, Math.ceil(problems.length / pageSize));
  const shown = problems.slice((page - 1) * pageSize, page * pageSize);

  return (
    <Stack gap={3}>
      <SectionHeader title={title} description={description} />
      <DataTable
        label={title}
        columns={columns}
        rows={shown.map((problem, index) => ({ ...problem, index }))}
        rowKey={({ index }) => String(index)}
      />
      <Pagination
        label={title}
        {...{ page, pageSize }}
        total={problems.length}
        onChange={setPage}
      />
    </Stack>
  );
}

export function Problems({ report }: { report: ImportReport }) {
  // The preview has asked about an assumed encoding.
  const asked = report.assumedEncoding && encodingWarning(report.assumedEncoding);
  return (
    <>
      {report.warnings
        .filter(({ row, message }) => row === 0 && message !== asked)
        .map(({ message }) => (
          <Notice key={message} tone="warning">
            {message}
          </Notice>
        ))}
      <ProblemTable
        title="Rows left out"
        description="Correct them in your file and import it again. Nothing is added twice."
        problems={report.errors}
      />
      <ProblemTable
        title="Worth checking"
        description="These suppliers are imported, but not quite as their rows say."
        problems={report.warnings.filter(({ row }) => row > 0)}
      />
    </>
  );
}
