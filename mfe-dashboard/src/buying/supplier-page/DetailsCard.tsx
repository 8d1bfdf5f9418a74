import {
  lifecycleLabels,
  type CustomField,
  type PortfolioCompany,
} from '@attestry/contracts/assessments';
import {
  Button,
  Card,
  ErrorState,
  formatDate,
  RoomyFacts,
  SectionHeader,
  Text,
  useApiQuery,
  UserText,
} from '@attestry/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCompany } from '../../company/useCompany';
import { inWords } from '../custom-fields/values';
import { fieldsRead } from '../suppliers/cache';
import { OwnerName } from '../suppliers/owners';
import { TierMark } from '../suppliers/tiers';
import { EditSupplierDialog } from './EditSupplierDialog';

const muted = (words: string) => (
  <Text as="span" tone="muted">
    {words}
  </Text>
);

const orNotSet = (value: ReactNode) => (value ? <bdi>{value}</bdi> : muted('Not set'));

function factsOf(supplier: PortfolioCompany, fields: CustomField[]) {
  const { website, owner, nextReviewDate, notes } = supplier;
  const reviewNote = supplier.reviewDue
    ? ' · due'
    : supplier.reviewDateIsChosen
      ? ''
      : ' · by schedule';

  return [
    { label: 'Tier', value: <TierMark tier={supplier.tier} /> },
    { label: 'Owner', value: orNotSet(owner && <OwnerName owner={owner} />) },
    { label: 'Stage', value: lifecycleLabels[supplier.lifecycle] },
    {
      label: 'Next review',
      value: orNotSet(
        nextReviewDate && (
          <>
            {formatDate(nextReviewDate)}
            {muted(reviewNote)}
          </>
        ),
      ),
    },
    {
      label: 'Website',
      value: orNotSet(
        website && (
          <a href={website} target="_blank" rel="noreferrer">
            {website.replace(/^https:\/\//, '')}
          </a>
        ),
      ),
    },
    { label: 'Legal name', value: orNotSet(supplier.legalName) },
    { label: 'Country', value: orNotSet(supplier.country) },
    { label: 'Registration number', value: supplier.registrationNumber },
    { label: 'LEI', value: supplier.lei },
    { label: 'Former names', value: supplier.formerNames.join(', ') },
    ...fields.map(({ id, label, type }) => ({ label, value: inWords(type, supplier.custom[id]) })),
    { label: 'Private notes', value: notes && <UserText>{notes}</UserText>, wide: true },
  ];
}

export function DetailsCard({ supplier }: { supplier: PortfolioCompany }) {
  const { canEdit } = useCompany();
  const [editing, setEditing] = useState(false);
  const fields = useApiQuery(fieldsRead);

  return (
    <Card as="section" aria-label="Details">
      <SectionHeader
        title="Details"
        actions={
          canEdit && (
            <Button size="sm" icon={Pencil} onClick={() => setEditing(true)}>
              Edit
            </Button>
          )
        }
      />
      <RoomyFacts facts={factsOf(supplier, fields.data ?? [])} />
      {fields.isError && (
        <ErrorState
          title="Custom fields did not load"
          error={fields.error}
          onRetry={fields.refetch}
        />
      )}
      {editing && !fields.isPending && (
        <EditSupplierDialog
          supplier={supplier}
          fields={fields.data ?? []}
          onClose={() => setEditing(false)}
        />
      )}
    </Card>
  );
}
