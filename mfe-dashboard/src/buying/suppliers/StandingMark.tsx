import {
  standingLabels,
  type PortfolioCompany,
  type Standing,
} from '@attestry/contracts/assessments';
import { Badge, Text, type Tone } from '@attestry/ui';
import { StatusBadges } from '../../assessments/badges';
import { NoWrap } from '../../lists/tableParts';

const standingTones: Record<Standing, Tone> = {
  not_assessed: 'neutral',
  unsent: 'neutral',
  waiting: 'brand',
  overdue: 'warning',
  expired: 'warning',
  declined: 'danger',
  to_review: 'brand',
  approved: 'success',
  approved_with_conditions: 'warning',
  rejected: 'danger',
};

export function StandingMark({ supplier }: { supplier: PortfolioCompany }) {
  const { standing, currentAssessmentStatus: status } = supplier;
  // While answers are awaited, it reads as its assessment does in the list of assessments.
  if (standing === 'waiting' && status) return <StatusBadges status={status} overdue={false} />;
  if (standing === 'not_assessed')
    return (
      <Text as="span" tone="muted">
        {standingLabels[standing]}
      </Text>
    );
  return (
    <Badge tone={standingTones[standing]}>
      <NoWrap>{standingLabels[standing]}</NoWrap>
    </Badge>
  );
}
