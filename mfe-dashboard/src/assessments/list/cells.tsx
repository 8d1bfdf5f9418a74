import { sourceLabels, type AssessmentSummary } from '@attestry/contracts/assessments';
import { Badge, EvidenceBadge, formatDate, ProgressBar, Stack, Text } from '@attestry/ui';
import { Undo2 } from 'lucide-react';
import { styled } from 'styled-components';
import { Address, NoWrap, RowLink } from '../../lists/tableParts';
import { assessmentPath } from '../../navigation/assessmentPaths';
import { DeliveryBadge, isToReview, RiskRating, StatusBadges, ToReviewBadge } from '../badges';
import { standardId } from '../queries';
import { DecisionBadge, MustPassFailedBadge } from '../review/badges';

export function companyCell(assessment: AssessmentSummary) {
  const { side, targetCompanyName, requestor, questionnaireType, questionnaireName } = assessment;
  const { supplierName } = assessment;
  const href = assessmentPath(assessment);
  if (side === 'requestor') {
    return (
      <>
        <RowLink href={href}>
          <bdi>{targetCompanyName}</bdi>
        </RowLink>
        {supplierName && supplierName.toLowerCase() !== targetCompanyName.toLowerCase() && (
          <Text size="xs" tone="muted">
            In your portfolio as <bdi>{supplierName}</bdi>
          </Text>
        )}
        {questionnaireType !== standardId && (
          <Text size="xs" tone="muted">
            <bdi>{questionnaireName}</bdi>
          </Text>
        )}
      </>
    );
  }

  return (
    <>
      <RowLink href={href}>Assessment Request</RowLink>
      <Text tone="secondary">
        From <bdi>{requestor.companyName}</bdi>
      </Text>
      <Text size="xs" tone={requestor.reviewed ? 'muted' : 'warning'}>
        <bdi>{requestor.mailDomain}</bdi>
        {!requestor.reviewed && ' · Not reviewed'}
      </Text>
    </>
  );
}

export const contactCell = ({
  targetContactName,
  targetContactEmail,
  recorded,
}: AssessmentSummary) =>
  recorded?.by ? (
    <>
      {sourceLabels[recorded.source]}
      <Address title={recorded.by}>{recorded.by}</Address>
    </>
  ) : (
    <>
      <bdi>{targetContactName}</bdi>
      <Address title={targetContactEmail ?? undefined}>{targetContactEmail}</Address>
    </>
  );

/** Once someone has started, how the mail fared no longer matters. */
export function statusCell(assessment: AssessmentSummary) {
  const { status, overdue, delivery, revision, decision } = assessment;
  return (
    <Stack gap={1}>
      <StatusBadges status={status} overdue={overdue} />
      {status === 'in_progress' && revision > 1 && <Badge icon={Undo2}>Returned</Badge>}
      {decision && <DecisionBadge outcome={decision} />}
      {isToReview(assessment) && <ToReviewBadge />}
      {status === 'invited' && delivery && <DeliveryBadge status={delivery.status} />}
    </Stack>
  );
}

const Meter = styled(Stack)`
  min-width: 56px;
  max-width: 120px;
`;

export const progressCell = ({ completedQuestions, totalQuestions }: AssessmentSummary) => (
  <Meter gap={1}>
    {completedQuestions}/{totalQuestions}
    <ProgressBar label="Questions answered" value={completedQuestions} max={totalQuestions} />
  </Meter>
);

export const ratingCell = ({
  status,
  overallGrade,
  finalScore,
  riskLevel,
  evidenceScore,
  failedMustPass,
}: AssessmentSummary) =>
  status === 'completed' && (
    <Stack gap={1}>
      <RiskRating
        grade={overallGrade}
        score={finalScore}
        riskLevel={riskLevel}
        failedMustPass={failedMustPass.length}
      />
      <EvidenceBadge score={evidenceScore} />
      {failedMustPass.length > 0 && <MustPassFailedBadge />}
    </Stack>
  );

export const datesCell = ({ createdAt, dueDate, overdue }: AssessmentSummary) => (
  <>
    <NoWrap>{formatDate(createdAt)}</NoWrap>
    {dueDate && (
      <Text size="xs" tone={overdue ? 'warning' : 'muted'}>
        <NoWrap>Due {formatDate(dueDate)}</NoWrap>
      </Text>
    )}
  </>
);
