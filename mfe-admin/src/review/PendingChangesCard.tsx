import { DataTable, type Column } from '@attestry/ui';
import { Section, type ReviewProps } from './Section';

interface Change {
  label: string;
  now: string | null;
  /** Undefined where nothing is asked; null to remove it. */
  asked: string | null | undefined;
}

const columns: Column<Change>[] = [
  { key: 'field', header: 'Field', width: 140, cell: ({ label }) => label },
  { key: 'now', header: 'Public now', cell: ({ now }) => <bdi>{now ?? 'None'}</bdi> },
  {
    key: 'asked',
    header: 'Requested',
    cell: ({ asked }) => (
      <strong>
        <bdi>{asked ?? 'None'}</bdi>
      </strong>
    ),
  },
];

export function PendingChangesCard({ vendor }: ReviewProps) {
  const { companyName, website, pendingChanges } = vendor;
  if (!pendingChanges) return null;

  const changes: Change[] = [
    { label: 'Company name', now: companyName, asked: pendingChanges.companyName },
    { label: 'Website', now: website, asked: pendingChanges.website },
  ];

  return (
    <Section title="Pending change" description="The approved values stay public until you decide.">
      <DataTable
        label="Old and new values"
        columns={columns}
        rows={changes.filter(({ asked }) => asked !== undefined)}
        rowKey={({ label }) => label}
      />
    </Section>
  );
}
