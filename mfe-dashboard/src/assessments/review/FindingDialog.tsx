import { findingForm, type Finding } from '@attestry/contracts/assessments';
import { api, changedFields, Field, FormDialog, Select } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useController, useForm } from 'react-hook-form';
import type { z } from 'zod';
import { askedQuestions, labelledQuestions, shortened } from '../../answers/labelledQuestions';
import { suggestedDueDate } from '../dueDate';
import { FindingAudience, FindingFields } from './FindingFields';
import { useReviewStep, type ReviewProps } from './queries';
import { useSubmission } from './useSubmission';

interface FindingDialogProps extends Omit<ReviewProps, 'review'> {
  /** The one to edit. Without it a new one is raised. */
  finding?: Finding;
  questionId?: number;
  onClose: () => void;
}

export function FindingDialog(props: FindingDialogProps) {
  const { assessment, questionnaire, finding, questionId = null, onClose } = props;
  const form = useForm({
    resolver: zodResolver(findingForm),
    defaultValues: {
      title: finding?.title ?? '',
      description: finding?.description ?? '',
      severity: finding?.severity ?? 'medium',
      owner: finding?.owner ?? assessment.targetContactName,
      dueDate: finding?.dueDate ?? suggestedDueDate(),
      questionId: finding ? finding.questionId : questionId,
    },
  });
  const { errors, defaultValues } = form.formState;
  const { field: about } = useController({ control: form.control, name: 'questionId' });
  const answers = useSubmission(assessment).data?.submission.answers ?? [];
  const askedIds = new Set(askedQuestions(questionnaire, answers).map(({ id }) => id));
  const asked = [...labelledQuestions(questionnaire).values()].filter(
    ({ id }) => id === defaultValues?.questionId || askedIds.has(id),
  );
  const save = useReviewStep(
    assessment,
    finding ? 'Finding Changed' : 'Finding Raised',
    (body: z.output<typeof findingForm>, idempotencyKey) =>
      finding
        ? api('PATCH /api/findings/:findingId', {
            params: { findingId: finding.id },
            body: changedFields(defaultValues, body),
          })
        : api('POST /api/risk-assessments/:assessmentId/findings', {
            params: { assessmentId: assessment.id },
            body,
            idempotencyKey,
          }),
  );

  return (
    <FormDialog
      title={finding ? `Edit finding ${finding.number}` : 'Raise a finding'}
      description={
        <FindingAudience
          reader={assessment.targetVendorId !== null && assessment.targetCompanyName}
        />
      }
      submitLabel={finding ? 'Save Changes' : 'Raise Finding'}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <FindingFields form={form}>
        {questionnaire.domains.length > 0 && (
          <Field label="Question" optional error={errors.questionId?.message}>
            <Select
              placeholder="The assessment as a whole"
              options={asked.map(({ id, label, question }) => ({
                value: String(id),
                label: shortened(`${label}. ${question}`),
              }))}
              value={about.value ?? ''}
              onChange={({ target }) => about.onChange(Number(target.value) || null)}
            />
          </Field>
        )}
      </FindingFields>
    </FormDialog>
  );
}
