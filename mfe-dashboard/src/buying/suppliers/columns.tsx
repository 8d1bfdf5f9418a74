import type { PortfolioCompany } from '@attestry/contracts/assessments';
import { Badge, EvidenceBadge, Row, Stack, Text, type Column } from '@attestry/ui';
import { AlarmClock } from 'lucide-react';
import { RiskRating } from '../../assessments/badges';
import { MustPassFailedBadge } from '../../assessments/review/badges';
import { Address, NoWrap } from '../../lists/tableParts';

type SupplierColumn = Column<PortfolioCompany>;

export const latestResult: SupplierColumn = {
  key: 'score',
  sortable: true,
  header: 'Latest result',
  cell: ({
    latestCompletedAt,
    latestGrade,
    latestScore,
    latestRiskLevel,
    latestFailedMustPass,
    evidenceScore,
  }) =>
    latestCompletedAt ? (
      <Stack gap={1}>
        <RiskRating
          grade={latestGrade}
          score={latestScore}
          riskLevel={latestRiskLevel}
          failedMustPass={latestFailedMustPass}
        />
        <EvidenceBadge score={evidenceScore} />
        {latestFailedMustPass > 0 && <MustPassFailedBadge />}
      </Stack>
    ) : (
      <Text tone="muted">Not assessed</Text>
    ),
};

export const contact: SupplierColumn = {
  key: 'contact',
  header: 'Contact',
  width: '22%',
  cell: ({ contactName, contactEmail }) =>
    (contactName ?? contactEmail) && (
      <>
        <bdi>{contactName}</bdi>
        <Address title={contactEmail ?? undefined}>{contactEmail}</Address>
      </>
    ),
};

export const assessments: SupplierColumn = {
  key: 'assessments',
  header: 'Assessments',
  cell: ({ totalAssessments, completedAssessments, openAssessments, overdueAssessments }) =>
    totalAssessments === 0 ? (
      <Text tone="muted">None yet</Text>
    ) : (
      <Row>
        <NoWrap>
          {completedAssessments} of {totalAssessments} completed
        </NoWrap>
        {overdueAssessments > 0 ? (
          <Badge tone="warning" icon={AlarmClock}>
            {overdueAssessments} overdue
          </Badge>
        ) : (
          openAssessments > 0 && <Badge tone="brand">{openAssessments} open</Badge>
        )}
      </Row>
    ),
};
