import { addDays, earliestToday } from '@attestry/contracts';
import { noticeWarningDays, type Agreement } from '@attestry/contracts/assessments';
import { api, Button, errorMessage, formatDate, Notice, Row } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useCompany } from '../../company/useCompany';
import { useRefreshPortfolio } from '../suppliers/queries';

type Decision = Agreement['decision'];

/** What is to be decided about the term that is running, or what was. */
export function Renewal({ agreement }: { agreement: Agreement }) {
  const { id: agreementId, decision, noticeDate, termEnd } = agreement;
  const { canEdit } = useCompany();
  const refresh = useRefreshPortfolio();
  const decide = useMutation({
    mutationFn: (next: Decision) =>
      api('PATCH /api/suppliers/agreements/:agreementId', {
        params: { agreementId },
        body: { decision: next },
      }),
    onSettled: refresh,
  });

  const now = new Date();
  if (!noticeDate || !termEnd || (!decision && noticeDate < earliestToday(now))) return null;
  const isNear =
    !decision && noticeDate <= addDays(now.toISOString().slice(0, 10), noticeWarningDays);

  const choice = (label: string, next: Decision) => (
    <Button
      key={label}
      size="sm"
      busy={decide.isPending && decide.variables === next}
      onClick={() => decide.mutate(next)}
    >
      {label}
    </Button>
  );
  const choices = decision
    ? [choice('Undo', null)]
    : [choice('Keep It', 'renew'), choice('We Gave Notice', 'end')];

  return (
    <>
      <Notice tone={isNear ? 'warning' : 'neutral'} action={canEdit && <Row>{choices}</Row>}>
        {decision === 'end'
          ? `Notice is given. Its last day is ${formatDate(termEnd)}.`
          : decision === 'renew'
            ? `You chose to keep it past ${formatDate(termEnd)}.`
            : `The last day to give notice is ${formatDate(noticeDate)}.`}
      </Notice>
      <Notice tone="danger">{decide.error && errorMessage(decide.error)}</Notice>
    </>
  );
}
