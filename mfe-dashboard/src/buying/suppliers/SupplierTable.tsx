import { lifecycleLabels, type PortfolioCompany } from '@attestry/contracts/assessments';
import {
  Badge,
  ButtonLink,
  DataTable,
  IconButton,
  Row,
  Stack,
  Text,
  type Column,
} from '@attestry/ui';
import { ChevronDown, ChevronRight, Globe } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { useCompany } from '../../company/useCompany';
import { RowLink } from '../../lists/tableParts';
import type { TableOrder } from '../../lists/useUrlSort';
import { assessmentPath } from '../../navigation/assessmentPaths';
import { assessSupplierPath, supplierPath } from '../../navigation/portfolioPaths';
import { History } from './History';

const ProfileLink = styled(Link)`
  color: inherit;
`;

const ProfileMark = styled(Link)`
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  color: var(--text-muted);
`;

export interface TableLook {
  /** Those between the company's name and its buttons. */
  columns: Column<PortfolioCompany>[];
  cardsBelow?: number;
  dense?: boolean;
  selection?: { keys: string[]; onChange: (keys: string[]) => void };
}

interface SupplierTableProps extends TableLook {
  suppliers: PortfolioCompany[];
  order: TableOrder;
}

function About({ supplier }: { supplier: PortfolioCompany }) {
  const { service, industry, listed, uniqueId, companyName } = supplier;
  const what = service ?? industry;
  return (
    <Text size="xs" tone="muted">
      <bdi>{what && what.length > 60 ? `${what.slice(0, 60)}…` : what}</bdi>
      {what && listed && ' · '}
      {listed && (
        <ProfileLink href={`/profile/${uniqueId}`} aria-label={`Profile of ${companyName}`}>
          Profile
        </ProfileLink>
      )}
    </Text>
  );
}

function Name({ supplier }: { supplier: PortfolioCompany }) {
  const { dashboardPath } = useCompany();
  return (
    <RowLink href={supplierPath(dashboardPath, supplier)} style={{ minWidth: 0 }}>
      <bdi title={supplier.companyName}>{supplier.companyName}</bdi>
    </RowLink>
  );
}

function Marks({ supplier }: { supplier: PortfolioCompany }) {
  const { listed, uniqueId, companyName, lifecycle } = supplier;
  return (
    <>
      {listed && (
        <ProfileMark
          href={`/profile/${uniqueId}`}
          aria-label={`Profile of ${companyName}`}
          title="Public profile"
        >
          <Globe size={13} />
        </ProfileMark>
      )}
      {lifecycle !== 'active' && (
        <Badge style={{ flex: 'none' }}>{lifecycleLabels[lifecycle]}</Badge>
      )}
    </>
  );
}

export function SupplierTable(props: SupplierTableProps) {
  const { suppliers, columns, order, cardsBelow, dense, selection } = props;
  const { canEdit } = useCompany();
  const [expanded, setExpanded] = useState<Record<string, boolean>>({});

  const company: Column<PortfolioCompany> = {
    key: 'name',
    sortable: true,
    header: 'Company',
    width: dense ? undefined : '28%',
    clipAt: 180,
    cell: (supplier) => (
      <Row gap={dense ? 1 : 2} wrap={false}>
        <IconButton
          icon={expanded[supplier.id] ? ChevronDown : ChevronRight}
          label={`Assessment history of ${supplier.companyName}`}
          aria-expanded={expanded[supplier.id] ?? false}
          style={{ marginLeft: -6 }}
          onClick={() => setExpanded({ ...expanded, [supplier.id]: !expanded[supplier.id] })}
        />
        {dense ? (
          <>
            <Name supplier={supplier} />
            <Marks supplier={supplier} />
          </>
        ) : (
          <Stack gap={0} align="flex-start">
            <Name supplier={supplier} />
            <About supplier={supplier} />
          </Stack>
        )}
      </Row>
    ),
  };

  const actions: Column<PortfolioCompany> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    width: dense ? 1 : undefined,
    cell(supplier) {
      const { standing, currentAssessmentId: id, companyName } = supplier;
      if (supplier.lifecycle === 'offboarded') return null;
      const [action, href] =
        id && standing === 'to_review'
          ? ['Review', assessmentPath({ id })]
          : ['Assess', assessSupplierPath(supplier)];
      return (
        <ButtonLink size="sm" href={href} aria-label={`${action} ${companyName}`}>
          {action}
        </ButtonLink>
      );
    },
  };

  return (
    <DataTable
      label="Companies"
      columns={[company, ...columns, ...(canEdit ? [actions] : [])]}
      rows={suppliers}
      rowKey={({ id }) => id}
      {...order}
      {...{ cardsBelow, dense }}
      selection={selection && { ...selection, rowLabel: ({ companyName }) => companyName }}
      detail={(supplier) => expanded[supplier.id] && <History supplier={supplier} />}
    />
  );
}
