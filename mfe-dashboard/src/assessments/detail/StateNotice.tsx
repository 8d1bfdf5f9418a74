import type { AssessmentDetail } from '@attestry/contracts/assessments';
import { formatDate, Notice, UserText } from '@attestry/ui';
import { useSearchParams } from 'wouter';

/** What the state means for this party, and what to do next. */
export function StateNotice({ assessment }: { assessment: AssessmentDetail }) {
  const { side, status, overdue, delivery, closedAt, expiresAt, declineReason } = assessment;
  const justSubmitted = useSearchParams()[0].get('at') === 'complete';
  const isBuyer = side === 'requestor';
  const buyer = <bdi>{assessment.requestor.companyName}</bdi>;
  const on = (instant: string | null) => (instant ? ` on ${formatDate(instant)}` : '');

  switch (status) {
    case 'pending_invitation':
      return (
        <Notice title="Pending: not sent yet">
          The supplier sees nothing until the invitation is sent. If the due date has passed, extend
          it first.
        </Notice>
      );

    case 'invited':
    case 'in_progress':
      if (status === 'invited' && delivery?.status === 'failed') {
        return (
          <Notice tone="danger" title="The invitation was not delivered">
            Resend it, or copy the link and pass it on yourself. If the address is wrong, first
            correct it in the supplier&rsquo;s details.
          </Notice>
        );
      }
      if (!overdue) return null;
      return (
        <Notice tone="warning" title="Past its due date">
          It can still be answered until it expires{on(expiresAt)}.
        </Notice>
      );

    case 'expired':
      return (
        <Notice tone="warning" title={`Expired${on(expiresAt)}`}>
          {isBuyer ? (
            'Extend the due date to reopen it, with the answers given so far.'
          ) : (
            <>Your answers are kept. To carry on, ask {buyer} to extend it.</>
          )}
        </Notice>
      );

    case 'cancelled':
      return (
        <Notice title={`Cancelled${on(closedAt)}`}>
          {isBuyer ? 'It can no longer be answered.' : <>{buyer} no longer needs your answers.</>}
        </Notice>
      );

    case 'declined':
      return (
        <Notice tone="warning" title={`Declined${on(closedAt)}, with this reason`}>
          <UserText>{declineReason}</UserText>
        </Notice>
      );

    case 'completed':
      if (!justSubmitted || isBuyer) return null;
      return (
        <Notice tone="success" title="Your answers are submitted">
          {buyer} now sees the same result as you do below.
        </Notice>
      );
  }
}
