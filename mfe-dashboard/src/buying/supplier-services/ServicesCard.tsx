import type { PortfolioCompany, SupplierService } from '@attestry/contracts/assessments';
import {
  Button,
  Card,
  ConfirmDialog,
  DataTable,
  Dialog,
  QueryView,
  SectionHeader,
  Skeleton,
  Text,
  useApiQuery,
  type Column,
} from '@attestry/ui';
import { Plus } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { useCompany } from '../../company/useCompany';
import { RowButtons } from '../../lists/RowButtons';
import { rubricRead } from '../suppliers/cache';
import { OwnerName } from '../suppliers/owners';
import { tierLabels, TierMark } from '../suppliers/tiers';
import { useSupplierEdit } from '../suppliers/useSupplierEdit';
import { ServiceDialog } from './ServiceDialog';

function tierNote({ tier, proposedTier, tierReason }: SupplierService) {
  if (!proposedTier) return tierReason;
  if (tier === proposedTier) return 'As the rubric proposes';
  return `Instead of ${tierLabels[proposedTier]}${tierReason ? `: ${tierReason}` : ''}`;
}

const columns: Column<SupplierService>[] = [
  {
    key: 'name',
    header: 'Service',
    width: '22%',
    cell: ({ name }) => (
      <Text strong>
        <bdi>{name}</bdi>
      </Text>
    ),
  },
  {
    key: 'tier',
    header: 'Tier',
    width: '24%',
    cell: (service) => (
      <>
        <TierMark tier={service.tier} />
        <Text size="xs" tone="muted">
          <bdi>{tierNote(service)}</bdi>
        </Text>
      </>
    ),
  },
  { key: 'owner', header: 'Owner', cell: ({ owner }) => owner && <OwnerName owner={owner} /> },
  { key: 'data', header: 'Kinds of data', cell: ({ dataKinds }) => dataKinds.join(', ') },
  {
    key: 'location',
    header: 'Kept in',
    cell: ({ dataLocation }) => dataLocation && <bdi>{dataLocation}</bdi>,
  },
];

function WithRubric(props: Omit<ComponentProps<typeof ServiceDialog>, 'rubric'>) {
  const query = useApiQuery(rubricRead);
  if (query.data && query.isFetchedAfterMount)
    return <ServiceDialog {...props} rubric={query.data} />;
  return (
    query.isError && (
      <Dialog title="The rubric did not load" onClose={props.onClose}>
        <QueryView query={query} skeleton={<Skeleton height={80} />}>
          {() => null}
        </QueryView>
      </Dialog>
    )
  );
}

export function ServicesCard({ supplier }: { supplier: PortfolioCompany }) {
  const { canEdit } = useCompany();
  const edit = useSupplierEdit(supplier);
  const [editing, setEditing] = useState<{ service?: SupplierService }>();
  const [deleting, setDeleting] = useState<string>();

  const buttons: Column<SupplierService> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    cell: (service) => (
      <RowButtons
        name={service.name}
        onEdit={() => setEditing({ service })}
        onDelete={() => setDeleting(service.name)}
      />
    ),
  };

  return (
    <Card as="section" aria-label="Services">
      <SectionHeader
        title="Services"
        description="What it does for you. The supplier takes the highest tier."
        actions={
          canEdit && (
            <Button size="sm" icon={Plus} onClick={() => setEditing({})}>
              Add a Service
            </Button>
          )
        }
      />
      {supplier.services.length === 0 ? (
        <Text tone="muted">No service is recorded yet.</Text>
      ) : (
        <DataTable
          label="Services"
          columns={canEdit ? [...columns, buttons] : columns}
          rows={supplier.services}
          rowKey={({ name }) => name}
        />
      )}
      {editing && (
        <WithRubric {...editing} supplier={supplier} onClose={() => setEditing(undefined)} />
      )}
      <ConfirmDialog
        open={deleting !== undefined}
        destructive
        title="Delete this service?"
        description={
          <>
            <bdi>{deleting}</bdi> is deleted, which may lower the supplier’s tier.
          </>
        }
        confirmLabel="Delete"
        onConfirm={() =>
          edit(({ services }) => ({ services: services.filter(({ name }) => name !== deleting) }))
        }
        onClose={() => setDeleting(undefined)}
      />
    </Card>
  );
}
