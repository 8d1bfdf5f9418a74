import { conclusionFields, decisionOutcomes, outcomeLabels } from '@attestry/contracts/assessments';
import {
  Actions,
  api,
  Button,
  Card,
  Field,
  FieldRow,
  Form,
  Input,
  LeaveGuard,
  Notice,
  QueryView,
  SectionHeader,
  Select,
  showFormError,
  Skeleton,
  Stack,
  Textarea,
  today,
  useApiQuery,
} from '@attestry/ui';
import { QuestionList } from '@attestry/widgets';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useQuestionnaire } from '../../assessments/queries';
import { useRetryKey } from '../../forms/useRetryKey';
import { useSendable } from '../questionnaires/QuestionnaireSelect';
import { supplierDocumentsRead } from '../supplier-documents/cache';
import { DocumentsCard } from '../supplier-documents/DocumentsCard';
import { DocumentTicks } from './DocumentTicks';
import { askedOn, emptySheet, sentAnswers, type Sheet } from './onBehalf';
import { useRecorded } from './useRecorded';

/** A review that is typed in: a conclusion, or answers given on the supplier's behalf. */
export function EnteredReview(props: { supplierId: string; source: 'documents' | 'past' }) {
  const { supplierId, source } = props;
  const params = { supplierId };
  const isPast = source === 'past';
  const [open, once, { options }] = [useRecorded(), useRetryKey(), useSendable()];
  const documents = useApiQuery(supplierDocumentsRead, { params }).data?.documents ?? [];
  const [unread, setUnread] = useState<string[]>([]);
  const [questionnaireId, setQuestionnaireId] = useState('');
  // One for each questionnaire, so that looking at another loses nothing.
  const [sheets, setSheets] = useState<Record<string, Sheet>>({});
  const questionnaire = useQuestionnaire(questionnaireId || undefined);
  const form = useForm({
    resolver: zodResolver(conclusionFields),
    defaultValues: {
      reviewedOn: isPast ? '' : today(),
      outcome: '',
      reason: '',
      conditions: '',
      score: '',
    },
  });
  const { errors, isSubmitting, isDirty } = form.formState;
  const outcome = useWatch({ control: form.control, name: 'outcome' });

  const sheet = sheets[questionnaireId] ?? emptySheet;
  const change = (parts: Partial<Sheet>) =>
    setSheets({ ...sheets, [questionnaireId]: { ...sheet, ...parts } });
  const read = isPast ? [] : documents.filter(({ id }) => !unread.includes(id));
  const documentIds = read.map(({ id }) => id);

  const submit = form.handleSubmit(async (fields) => {
    const asked = questionnaire.data ? askedOn(questionnaire.data, sheet) : [];
    const unreadable = asked
      .flatMap(({ questions }) => questions)
      .find(({ id }) => sheet.answers[id]?.unread && !sheet.answers[id].value);
    if (unreadable) {
      const message = `Correct or clear your answer to “${unreadable.question}”.`;
      return form.setError('root', { message });
    }
    const answered = questionnaireId &&
      questionnaire.data && {
        ...sentAnswers(questionnaire.data, sheet, documentIds),
        score: null,
      };
    const body = { ...fields, ...answered, source, questionnaireId, documentIds };
    await once(body, (idempotencyKey) =>
      api('POST /api/suppliers/:supplierId/recorded-reviews', { params, body, idempotencyKey }),
    ).then(open, (error: unknown) => showFormError(form, error));
  });

  return (
    <Stack gap={6}>
      <LeaveGuard when={!isSubmitting && (isDirty || Object.keys(sheets).length > 0)} />
      {!isPast && (
        <>
          <DocumentsCard supplierId={supplierId} />
          <Card>
            <DocumentTicks
              legend="This review rests on"
              documents={documents}
              chosen={documentIds}
              onChange={(ids) =>
                setUnread(documents.flatMap(({ id }) => (ids.includes(id) ? [] : id)))
              }
            />
            <Field
              label="Questionnaire"
              hint="Answer what the documents show. The rest stays unanswered."
            >
              <Select
                placeholder="None: only a conclusion"
                options={options}
                value={questionnaireId}
                onChange={({ target }) => setQuestionnaireId(target.value)}
              />
            </Field>
          </Card>
        </>
      )}
      {questionnaireId && (
        <QueryView query={questionnaire} skeleton={<Skeleton height={320} />}>
          {(whole) => (
            <QuestionList
              questionnaire={{ ...whole, domains: askedOn(whole, sheet) }}
              answers={sheet.answers}
              onChange={({ id }, answer) => change({ answers: { ...sheet.answers, [id]: answer } })}
              evidence={({ id }) => (
                <DocumentTicks
                  legend="Shown by"
                  documents={read}
                  chosen={sheet.cited[id] ?? []}
                  onChange={(ids) => change({ cited: { ...sheet.cited, [id]: ids } })}
                />
              )}
            />
          )}
        </QueryView>
      )}
      <Card as="section" aria-label="Conclusion">
        <SectionHeader
          title="Conclusion"
          description="Once recorded, it cannot be changed or deleted. You can decide again."
        />
        <Form onSubmit={submit}>
          <FieldRow>
            <Field
              label="Review date"
              hint="The next review counts from it."
              error={errors.reviewedOn?.message}
            >
              <Input type="date" max={today()} {...form.register('reviewedOn')} />
            </Field>
            <Field label="Decision" error={errors.outcome?.message}>
              <Select
                placeholder={questionnaireId ? 'Decide later' : 'Choose a decision'}
                options={decisionOutcomes.map((value) => ({ value, label: outcomeLabels[value] }))}
                {...form.register('outcome')}
              />
            </Field>
          </FieldRow>
          {!questionnaireId && (
            <Field
              label="Score"
              optional
              hint="The percentage of controls in place. Without it there is no grade."
              error={errors.score?.message}
            >
              <Input
                inputMode="numeric"
                {...form.register('score', {
                  setValueAs: (typed: string) => typed && Number(typed),
                })}
              />
            </Field>
          )}
          {outcome === 'approved_with_conditions' && (
            <Field label="Conditions" error={errors.conditions?.message}>
              <Textarea rows={2} {...form.register('conditions')} />
            </Field>
          )}
          <Field label="Reason" optional error={errors.reason?.message}>
            <Textarea rows={3} {...form.register('reason')} />
          </Field>
          <Notice tone="danger">{errors.root?.message}</Notice>
          <Actions>
            <Button type="submit" variant="primary" busy={isSubmitting}>
              Record Review
            </Button>
          </Actions>
        </Form>
      </Card>
    </Stack>
  );
}
