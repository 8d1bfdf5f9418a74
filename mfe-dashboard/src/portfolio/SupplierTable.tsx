import type { PortfolioCompany } from '@attestry/contracts/assessments';
import { ButtonLink, DataTable, IconButton, Row, Stack, Text, type Column } from '@attestry/ui';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../frame/company';
import { RowLink } from '../risk-assessments/tableParts';
import type { TableOrder } from '../risk-assessments/useUrlSort';
import { History } from './History';
import { assessSupplierPath, supplierPath } from './paths';

interface SupplierTableProps {
  suppliers: PortfolioCompany[];
  /** Those between the company's name and its buttons. */
  columns: Column<PortfolioCompany>[];
  order: TableOrder;
}

export function SupplierTable({ suppliers, columns, order }: SupplierTableProps) {
  const { dashboardPath, canEdit } = useCompany();
  const [expanded, setExpanded] = useState<Record<string, boolean>>({});

  const company: Column<PortfolioCompany> = {
    key: 'name',
    sortable: true,
    header: 'Company',
    width: '28%',
    cell: (supplier) => (
      <Row gap={2} wrap={false}>
        <IconButton
          icon={expanded[supplier.id] ? ChevronDown : ChevronRight}
          label={`Assessment history of ${supplier.companyName}`}
          aria-expanded={expanded[supplier.id] ?? false}
          style={{ marginLeft: -6 }}
          onClick={() => setExpanded({ ...expanded, [supplier.id]: !expanded[supplier.id] })}
        />
        <Stack gap={0} align="flex-start">
          <RowLink href={supplierPath(dashboardPath, supplier)}>
            <bdi>{supplier.companyName}</bdi>
          </RowLink>
          <Text size="xs" tone="muted">
            {supplier.industry ?? 'No public profile'}
          </Text>
        </Stack>
      </Row>
    ),
  };

  const actions: Column<PortfolioCompany> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    cell: (supplier) => (
      <ButtonLink
        size="sm"
        href={assessSupplierPath(supplier)}
        aria-label={`Assess ${supplier.companyName}`}
      >
        Assess
      </ButtonLink>
    ),
  };

  return (
    <DataTable
      label="Companies"
      columns={[company, ...columns, ...(canEdit ? [actions] : [])]}
      rows={suppliers}
      rowKey={({ id }) => id}
      {...order}
      detail={(supplier) => expanded[supplier.id] && <History supplier={supplier} />}
    />
  );
}
