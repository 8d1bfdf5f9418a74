import { lifecycleLabels, tierLabels, type ListedFinding } from '@attestry/contracts/assessments';
import { Text } from '@attestry/ui';
import { useCompany } from '../../company/useCompany';
import { RowLink } from '../../lists/tableParts';
import { supplierPath } from '../../navigation/portfolioPaths';

type Named = Pick<ListedFinding, 'supplierId' | 'supplierName' | 'tier'> & { offboarded?: boolean };

function Supplier({ supplierId, supplierName, tier, offboarded }: Named) {
  return (
    <>
      <RowLink href={supplierPath(useCompany().dashboardPath, { id: supplierId })}>
        <bdi>{supplierName}</bdi>
      </RowLink>
      <Text size="xs" tone="muted">
        {tier ? `${tierLabels[tier]} tier` : tierLabels.none}
        {offboarded && ` · ${lifecycleLabels.offboarded}`}
      </Text>
    </>
  );
}

export const supplierColumn = {
  key: 'supplier',
  header: 'Supplier',
  cell: (row: Named) => <Supplier {...row} />,
};
