import { useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { Button } from '../actions/Button';
import { Actions, Form, showFormError } from '../forms/Form';
import { Notice } from '../status/Notice';
import { Dialog, type DialogProps } from './Dialog';

interface FormDialogProps<Values extends FieldValues, Valid> extends DialogProps {
  form: UseFormReturn<Values, unknown, Valid>;
  submitLabel: string;
  cancelLabel?: string;
  destructive?: boolean;
  /** The dialog closes once this resolves, and shows why if it rejects. */
  onSubmit: (values: Valid) => Promise<unknown>;
}

export function FormDialog<Values extends FieldValues, Valid>(
  props: FormDialogProps<Values, Valid>,
) {
  const { form, submitLabel, cancelLabel, destructive, onSubmit, children, ...dialog } = props;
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
          <Button onClick={dialog.onClose}>{cancelLabel ?? 'Cancel'}</Button>
          <Button type="submit" variant={destructive ? 'danger' : 'primary'} busy={isSubmitting}>
            {submitLabel}
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
