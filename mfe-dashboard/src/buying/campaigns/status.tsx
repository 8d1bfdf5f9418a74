import {
  recipientStatusLabels,
  type Campaign,
  type RecipientStatus,
} from '@attestry/contracts/assessments';
import { Badge, type Tone } from '@attestry/ui';

export const statusTones: Record<RecipientStatus, Tone> = {
  affected: 'danger',
  investigating: 'warning',
  no_reply: 'neutral',
  fixed: 'brand',
  not_affected: 'success',
};

export const StatusBadge = ({ status }: { status: RecipientStatus }) => (
  <Badge tone={statusTones[status]}>{recipientStatusLabels[status]}</Badge>
);

type Count = Campaign['counts'][number];

export const countOf = ({ counts }: Campaign, matches: (one: Count) => boolean = () => true) =>
  counts.filter(matches).reduce((sum, { count }) => sum + count, 0);

export const countWith = (campaign: Campaign, status: RecipientStatus) =>
  countOf(campaign, (one) => one.status === status);
