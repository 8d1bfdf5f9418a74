import { exchangeEndpoints } from '@attestry/contracts/assessments';
import {
  Actions,
  api,
  Button,
  Dialog,
  Field,
  Form,
  Notice,
  showFormError,
  Textarea,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useDialogStep, type StepDialogProps } from './useDialogStep';

const route = 'POST /api/risk-assessments/:assessmentId/decline';

export function DeclineDialog({ assessment, onClose }: StepDialogProps) {
  const form = useForm({
    resolver: zodResolver(exchangeEndpoints[route].body),
    defaultValues: { reason: '' },
  });
  const { errors, isSubmitting } = form.formState;
  const decline = useDialogStep('Assessment Declined', (body: { reason: string }) =>
    api(route, { params: { assessmentId: assessment.id }, body }),
  );
  const submit = form.handleSubmit((body) =>
    decline(body).then(onClose, (error: unknown) => showFormError(form, error)),
  );

  return (
    <Dialog
      size="sm"
      title="Decline this assessment?"
      description={
        <>
          <bdi>{assessment.requestor.companyName}</bdi> gets your reason and none of your answers.
          This cannot be undone.
        </>
      }
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Field label="Reason" error={errors.reason?.message}>
          <Textarea rows={3} {...form.register('reason')} />
        </Field>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button onClick={onClose}>Keep it</Button>
          <Button type="submit" variant="danger" busy={isSubmitting}>
            Decline assessment
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
