import type { CampaignRequest, CampaignRequestDetail } from '@attestry/contracts/assessments';
import { recipientStatusLabels } from '@attestry/contracts/assessments';
import {
  Actions,
  api,
  Button,
  Checkbox,
  ChoiceGroup,
  Form,
  formatDate,
  FormGuard,
  Notice,
  plural,
  showFormError,
} from '@attestry/ui';
import { useState } from 'react';
import { AnswerFields, useAnswerForm } from '../../buying/campaigns/answerForm';
import { toggled } from '../../forms/toggled';

interface AnsweringProps {
  request: CampaignRequestDetail;
  onSent: (request: CampaignRequestDetail, customers: number) => void;
  onRefused: () => void;
  onCancel?: () => void;
}

const questionsOf = (requests: CampaignRequest[]) => [
  ...new Set(requests.flatMap(({ questions }) => questions)),
];

function describe({ requestor, latest }: CampaignRequest) {
  const who = `${requestor.mailDomain}${requestor.reviewed ? '' : ', not reviewed'}`;
  return `${who} · ${latest ? `Your answer is “${recipientStatusLabels[latest.status]}”` : 'Not answered yet'}`;
}

/** Nobody else is ticked at first: an answer goes only where the supplier has just sent it. */
export function Answering({ request, onSent, onRefused, onCancel }: AnsweringProps) {
  const [all] = useState([request, ...request.alike]);
  const [ticked, setTicked] = useState<string[]>([]);
  const others = request.alike.filter(
    ({ id, closedAt }) => !closedAt && all.some((known) => known.id === id),
  );
  const chosen = others.filter(({ id }) => ticked.includes(id));

  const toOthers = request.alike
    .flatMap(({ latest }) => latest ?? [])
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  const borrowed = request.latest ? undefined : toOthers[0];
  const form = useAnswerForm(
    questionsOf(all),
    request.latest ? [request.latest, ...toOthers] : toOthers,
  );
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (answer) => {
    try {
      const sent = await api('POST /api/campaign-requests/:requestId/answers', {
        params: { requestId: request.id },
        body: { ...answer, alsoTo: chosen.map(({ id }) => id) },
      });
      onSent(sent, chosen.length + 1);
    } catch (error) {
      showFormError(form, error);
      onRefused();
    }
  });

  return (
    <Form onSubmit={submit}>
      {borrowed && (
        <Notice title="Filled in from your answer to another customer">
          You gave it on {formatDate(borrowed.createdAt)}. Check that it still holds, and that the
          note suits this customer.
        </Notice>
      )}
      <AnswerFields
        form={form}
        legend="Are you affected?"
        shown={questionsOf([request, ...chosen])}
      />
      {others.length > 0 && (
        <ChoiceGroup
          legend={`Also send it to others who ask about ${request.cve}`}
          hint="Each gets the status, the note and its own follow-up questions. None learns of another."
        >
          {others.length > 2 && (
            <Checkbox
              label="All of them"
              checked={chosen.length === others.length}
              onChange={({ target }) => setTicked(target.checked ? others.map(({ id }) => id) : [])}
            />
          )}
          {others.map((other) => (
            <Checkbox
              key={other.id}
              label={other.requestor.companyName}
              description={describe(other)}
              checked={ticked.includes(other.id)}
              onChange={() => setTicked(toggled(ticked, other.id))}
            />
          ))}
        </ChoiceGroup>
      )}
      <Notice tone="danger">{errors.root?.message}</Notice>
      <Actions>
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        <Button type="submit" variant="primary" busy={isSubmitting}>
          {chosen.length > 0 ? `Send to ${plural(chosen.length + 1, 'Customer')}` : 'Send Answer'}
        </Button>
      </Actions>
      <FormGuard form={form} />
    </Form>
  );
}
