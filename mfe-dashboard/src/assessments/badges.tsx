import {
  campaignFindingsId,
  riskInWords,
  standingLabels,
  type AssessmentRiskLevel,
  type AssessmentStatus,
  type AssessmentSummary,
  type InvitationDelivery,
} from '@attestry/contracts/assessments';
import { Badge, GradeBadge, Row, Text, type Tone } from '@attestry/ui';
import { AlarmClock, Clock, MailCheck, MailX, type LucideIcon } from 'lucide-react';
import { styled } from 'styled-components';

export const statusLooks: Record<AssessmentStatus, { label: string; tone: Tone }> = {
  pending_invitation: { label: 'Pending', tone: 'neutral' },
  invited: { label: 'Invited', tone: 'brand' },
  in_progress: { label: 'In Progress', tone: 'brand' },
  completed: { label: 'Completed', tone: 'success' },
  expired: { label: 'Expired', tone: 'warning' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  declined: { label: 'Declined', tone: 'danger' },
};

/** Whether the caller's company has answers here that it has not decided on. */
export const isToReview = ({ side, status, decision, questionnaireType }: AssessmentSummary) =>
  side === 'requestor' &&
  status === 'completed' &&
  !decision &&
  questionnaireType !== campaignFindingsId;

export const ToReviewBadge = () => <Badge tone="brand">{standingLabels.to_review}</Badge>;

const Unbroken = styled(Row)`
  white-space: nowrap;
`;

export function StatusBadges({ status, overdue }: Pick<AssessmentSummary, 'status' | 'overdue'>) {
  const { label, tone } = statusLooks[status];
  return (
    <Unbroken gap={1}>
      <Badge tone={tone}>{label}</Badge>
      {overdue && (
        <Badge tone="warning" icon={AlarmClock}>
          Overdue
        </Badge>
      )}
    </Unbroken>
  );
}

type DeliveryStatus = InvitationDelivery['status'];

const deliveryLooks: Record<DeliveryStatus, { label: string; tone: Tone; icon: LucideIcon }> = {
  queued: { label: 'Email queued', tone: 'neutral', icon: Clock },
  sent: { label: 'Email sent', tone: 'neutral', icon: MailCheck },
  failed: { label: 'Not delivered', tone: 'danger', icon: MailX },
};

export function DeliveryBadge({ status }: { status: DeliveryStatus }) {
  const { label, ...look } = deliveryLooks[status];
  return (
    <Unbroken>
      <Badge {...look}>{label}</Badge>
    </Unbroken>
  );
}

interface RiskRatingProps {
  grade: string | null;
  score: number | null;
  riskLevel: AssessmentRiskLevel | null;
  failedMustPass: number;
}

export function RiskRating({ grade, score, riskLevel, failedMustPass }: RiskRatingProps) {
  return (
    <Unbroken style={{ rowGap: 2 }}>
      <GradeBadge grade={grade} score={score} />
      {riskLevel && (
        <Text as="span" size="sm" tone="secondary">
          {riskInWords(riskLevel, failedMustPass)}
        </Text>
      )}
    </Unbroken>
  );
}
