import {
  standingLabels,
  type PortfolioCompany,
  type Standing,
} from '@attestry/contracts/assessments';
import { Badge, Text, type Tone } from '@attestry/ui';
import { statusLooks } from '../../assessments/badges';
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
  const label =
    standing === 'waiting' && status ? statusLooks[status].label : standingLabels[standing];
  if (standing === 'not_assessed')
    return (
      <Text as="span" tone="muted">
        {label}
      </Text>
    );
  return (
    <Badge tone={standingTones[standing]}>
      <NoWrap>{label}</NoWrap>
    </Badge>
  );
}
