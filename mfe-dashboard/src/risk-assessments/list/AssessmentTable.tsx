import type { AssessmentSummary } from '@attestry/contracts/assessments';
import { DataTable, type Column } from '@attestry/ui';
import { companyCell, contactCell, datesCell, progressCell, ratingCell, statusCell } from './cells';
import { RowActions } from './RowActions';

const columns: Column<AssessmentSummary>[] = [
  { key: 'company', header: 'Company', cell: companyCell, width: '22%' },
  { key: 'contact', header: 'Contact', cell: contactCell, width: '20%' },
  { key: 'type', header: 'Type', cell: ({ side }) => (side === 'requestor' ? 'Sent' : 'Received') },
  { key: 'status', header: 'Status', cell: statusCell },
  { key: 'progress', header: 'Progress', cell: progressCell },
  { key: 'rating', header: 'Risk Rating', cell: ratingCell },
  { key: 'created', header: 'Created', cell: datesCell },
  {
    key: 'actions',
    header: 'Actions',
    actions: true,
    cell: (assessment) => <RowActions assessment={assessment} />,
  },
];

export function AssessmentTable({ assessments }: { assessments: AssessmentSummary[] }) {
  return (
    <DataTable label="Assessments" columns={columns} rows={assessments} rowKey={({ id }) => id} />
  );
}
