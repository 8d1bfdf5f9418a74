import {
  decisionForm,
  outcomeLabels,
  decisionOutcomes,
  type DecisionOutcome,
} from '@attestry/contracts/assessments';
import {
  api,
  Checkbox,
  ChoiceGroup,
  Field,
  FormDialog,
  hasStatus,
  Notice,
  plural,
  RadioCard,
  Textarea,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { z } from 'zod';
import { useReviewStep, type SubmissionProps } from './queries';

const choices: Record<DecisionOutcome, string> = {
  approved: 'Approve',
  approved_with_conditions: 'Approve with conditions',
  rejected: 'Reject',
};

export function DecisionDialog(props: SubmissionProps & { onClose: () => void }) {
  const { assessment, submission, review, onClose } = props;
  const form = useForm({
    resolver: zodResolver(decisionForm),
    // The revision that was read as the dialog opened: a newer one must not be judged unseen.
    defaultValues: { reason: '', conditions: '', shared: true, revision: submission.revision },
  });
  const { errors } = form.formState;
  const outcome = useWatch({ control: form.control, name: 'outcome' });
  const decide = useReviewStep(
    assessment,
    'Decision Recorded',
    (body: z.output<typeof decisionForm>, idempotencyKey) =>
      api('POST /api/risk-assessments/:assessmentId/decisions', {
        params: { assessmentId: assessment.id },
        body,
        idempotencyKey,
      }),
  );

  const [seenDecisions, setSeen] = useState<number | undefined>(review.decisions.length);
  const standing = review.decisions.find((one) => one.standing);

  // Whoever has been told of a colleague's decision may then replace it.
  const submit = (body: z.output<typeof decisionForm>) =>
    decide({ ...body, seenDecisions }).catch((error: unknown) => {
      if (hasStatus(error, 409)) setSeen(undefined);
      throw error;
    });

  const failed = submission.failedMustPass.length;
  const open = review.findings.filter(({ status }) => ['open', 'answered'].includes(status)).length;
  const concerns = [
    failed > 0 && plural(failed, 'failed must-pass question'),
    open > 0 && plural(open, 'open finding'),
  ].filter(Boolean);

  return (
    <FormDialog
      title="Record a decision"
      description={
        <>
          On <bdi>{assessment.targetCompanyName}</bdi>. It is kept with your address and the time,
          and a later decision does not erase it.
        </>
      }
      submitLabel="Record Decision"
      onSubmit={submit}
      {...{ form, onClose }}
    >
      {concerns.length > 0 && (
        <Notice tone="warning">This assessment has {concerns.join(' and ')}.</Notice>
      )}
      {standing && (
        <Notice>
          It replaces “{outcomeLabels[standing.outcome]}”, by <bdi>{standing.decidedBy}</bdi>.
        </Notice>
      )}
      <ChoiceGroup legend="Decision" error={errors.outcome?.message}>
        {decisionOutcomes.map((value) => (
          <RadioCard
            key={value}
            value={value}
            label={choices[value]}
            {...form.register('outcome')}
          />
        ))}
      </ChoiceGroup>
      {outcome === 'approved_with_conditions' && (
        <Field label="Conditions" error={errors.conditions?.message}>
          <Textarea rows={3} {...form.register('conditions')} />
        </Field>
      )}
      <Field label="Reason" hint="Only your company sees this." error={errors.reason?.message}>
        <Textarea rows={3} {...form.register('reason')} />
      </Field>
      {assessment.invitedAt !== null && (
        <Checkbox
          label="Tell the supplier"
          description="They get the outcome and any conditions."
          {...form.register('shared')}
        />
      )}
    </FormDialog>
  );
}
