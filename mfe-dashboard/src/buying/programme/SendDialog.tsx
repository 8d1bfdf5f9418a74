import { maxSentAtOnce, type SendingOutcome } from '@attestry/contracts/assessments';
import {
  Actions,
  api,
  Button,
  Dialog,
  Field,
  FieldRow,
  Form,
  formatNumber,
  FormGuard,
  Input,
  Notice,
  plural,
  ProgressBar,
  QueryView,
  Select,
  showFormError,
  Skeleton,
  Textarea,
  today,
  useShell,
} from '@attestry/ui';
import { useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { latestDueDate, suggestedDueDate } from '../../assessments/dueDate';
import { standardId } from '../../assessments/queries';
import { useSendable } from '../questionnaires/QuestionnaireSelect';
import { inBatches, useRefreshPortfolio } from '../suppliers/queries';
import { Skipped } from './Skipped';

/** Small enough that the progress bar moves. */
const batchSize = 25;

const together = (outcomes: SendingOutcome[]): SendingOutcome => ({
  sent: outcomes.flatMap(({ sent }) => sent),
  skipped: outcomes.flatMap(({ skipped }) => skipped),
});

const usePlan = (ids: string[], questionnaireId: string) =>
  useQuery({
    queryKey: ['sending plan', ids, questionnaireId],
    queryFn: () =>
      inBatches(ids, maxSentAtOnce, (supplierIds) =>
        api('POST /api/suppliers/send/preview', { body: { supplierIds, questionnaireId } }),
      ).then(together),
    gcTime: 0,
  });

interface SendDialogProps {
  ids: string[];
  onClose: () => void;
  onDone: () => void;
}

export function SendDialog({ ids, onClose, onDone }: SendDialogProps) {
  const { toast } = useShell();
  const refresh = useRefreshPortfolio();
  const questionnaires = useSendable();
  const form = useForm({
    defaultValues: {
      questionnaireId: standardId,
      dueDate: suggestedDueDate(),
      notes: '',
    },
  });
  const { errors, isSubmitting } = form.formState;
  const plan = usePlan(ids, useWatch({ control: form.control, name: 'questionnaireId' }));
  const recipients = plan.data?.sent.map(({ supplierId }) => supplierId) ?? [];
  const [progress, setProgress] = useState(0);
  const [shortfall, setShortfall] = useState<SendingOutcome>();

  const submit = form.handleSubmit(async (values) => {
    setProgress(0);
    try {
      const outcome = await inBatches(recipients, batchSize, async (supplierIds) => {
        const reply = await api('POST /api/suppliers/send', { body: { supplierIds, ...values } });
        setProgress((count) => count + supplierIds.length);
        return reply;
      }).then(together);
      if (outcome.skipped.length > 0) return setShortfall(outcome);
      toast({ title: `${plural(outcome.sent.length, 'Assessment')} Sent` });
      onDone();
    } catch (error) {
      showFormError(form, error);
      // Those that went are now open, so trying again sends only the rest.
      await plan.refetch();
    } finally {
      void refresh();
    }
  });

  if (shortfall) {
    return (
      <Dialog title={`${plural(shortfall.sent.length, 'assessment')} sent`} onClose={onDone}>
        <Skipped skipped={shortfall.skipped} verb="not sent" />
        <Actions>
          <Button onClick={onDone}>Done</Button>
        </Actions>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={`Send to ${plural(ids.length, 'company', 'companies')}`}
      description="Each gets an assessment of its own, and cannot see who else was asked."
      onClose={() => !isSubmitting && onClose()}
    >
      <Form onSubmit={submit}>
        <FieldRow>
          <Field
            label="Questionnaire"
            hint={questionnaires.query.error && 'Your own questionnaires could not be loaded.'}
            error={errors.questionnaireId?.message}
          >
            <Select options={questionnaires.options} {...form.register('questionnaireId')} />
          </Field>
          <Field label="Due date" optional error={errors.dueDate?.message}>
            <Input type="date" min={today()} max={latestDueDate} {...form.register('dueDate')} />
          </Field>
        </FieldRow>
        <Field
          label="Message"
          optional
          hint="Goes in each invitation."
          error={errors.notes?.message}
        >
          <Textarea rows={3} {...form.register('notes')} />
        </Field>
        <QueryView query={plan} skeleton={<Skeleton height={44} />}>
          {({ skipped }) => <Skipped skipped={skipped} verb="will be skipped" />}
        </QueryView>
        {isSubmitting && <ProgressBar label="Sending" value={progress} max={recipients.length} />}
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button disabled={isSubmitting} onClick={onClose}>
            Cancel
          </Button>
          <Button
            type="submit"
            variant="primary"
            icon={Send}
            disabled={recipients.length === 0}
            busy={isSubmitting}
          >
            {isSubmitting
              ? `Sent ${formatNumber(progress)} of ${formatNumber(recipients.length)}`
              : `Send ${plan.data ? plural(recipients.length, 'Assessment') : ''}`}
          </Button>
        </Actions>
        <FormGuard form={form} />
      </Form>
    </Dialog>
  );
}
