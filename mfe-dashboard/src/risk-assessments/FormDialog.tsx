import {
  Actions,
  Button,
  Dialog,
  Form,
  Notice,
  showFormError,
  type DialogProps,
} from '@attestry/ui';
import { useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';

interface FormDialogProps<Values extends FieldValues, Valid> extends DialogProps {
  form: UseFormReturn<Values, unknown, Valid>;
  submitLabel: string;
  /** The dialog closes once this resolves, and shows why if it rejects. */
  onSubmit: (values: Valid) => Promise<unknown>;
}

export function FormDialog<Values extends FieldValues, Valid>(
  props: FormDialogProps<Values, Valid>,
) {
  const { form, submitLabel, onSubmit, children, ...dialog } = props;
  const { errors, isSubmitting } = useFormState({ control: form.control });
  const submit = form.handleSubmit((values) =>
    onSubmit(values).then(dialog.onClose, (error: unknown) => showFormError(form, error)),
  );

  return (
    <Dialog {...dialog}>
      <Form onSubmit={submit}>
        {children}
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            {submitLabel}
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
