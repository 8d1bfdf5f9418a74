import { Avatar, DataTable, type Column } from '@attestry/ui';
import type { ReactNode } from 'react';
import { Section, type ReviewProps } from './Section';

interface Change {
  label: string;
  /** How a value is drawn, if not as text. */
  draw?: (value: string) => ReactNode;
  now: string | null;
  /** Undefined where nothing is asked; null to remove it. */
  asked: string | null | undefined;
}

const shown = (value: string | null | undefined, { draw }: Change) =>
  value && draw ? draw(value) : <bdi>{value ?? 'None'}</bdi>;

const columns: Column<Change>[] = [
  { key: 'field', header: 'Field', width: 140, cell: ({ label }) => label },
  { key: 'now', header: 'Public now', cell: (change) => shown(change.now, change) },
  {
    key: 'asked',
    header: 'Requested',
    cell: (change) => <strong>{shown(change.asked, change)}</strong>,
  },
];

export function PendingChangesCard({ vendor }: ReviewProps) {
  const { companyName, website, slug, logoId, pendingChanges } = vendor;
  if (!pendingChanges) return null;

  const changes: Change[] = [
    { label: 'Company name', now: companyName, asked: pendingChanges.companyName },
    { label: 'Website', now: website, asked: pendingChanges.website },
    { label: 'Address', now: slug, asked: pendingChanges.slug, draw: (it) => `/profile/${it}` },
    {
      label: 'Logo',
      now: logoId,
      asked: pendingChanges.logoId,
      draw: (id) => (
        <span role="img" aria-label="Logo">
          <Avatar name={companyName} logoId={id} size={96} />
        </span>
      ),
    },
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
