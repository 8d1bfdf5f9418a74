import { supplierViewForm } from '@attestry/contracts/assessments';
import { Field, FormDialog, Input } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';

const schema = supplierViewForm.pick({ name: true });

interface ViewDialogProps {
  /** Given to rename a view. */
  name?: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function ViewDialog({ name, onSave, onClose }: ViewDialogProps) {
  const form = useForm({ resolver: zodResolver(schema), defaultValues: { name: name ?? '' } });
  return (
    <FormDialog
      size="sm"
      title={name ? 'Rename view' : 'Save this view'}
      description="A view keeps filters, an order and columns. Everyone in your company can open it."
      submitLabel="Save View"
      onSubmit={(values) => onSave(values.name)}
      {...{ form, onClose }}
    >
      <Field label="Name" error={form.formState.errors.name?.message}>
        <Input autoComplete="off" {...form.register('name')} />
      </Field>
    </FormDialog>
  );
}
