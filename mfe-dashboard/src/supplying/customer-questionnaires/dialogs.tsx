import { customerFields, questionnaireName } from '@attestry/contracts/assessments';
import {
  api,
  changedFields,
  ConfirmDialog,
  Field,
  FormDialog,
  Input,
  Notice,
  plural,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { useLeadOn } from '../../navigation/useLeadOn';
import type { GridStore } from './grid/store';
import { useListPath, useRefresh } from './queries';

interface DialogProps {
  store: GridStore;
  onClose: () => void;
}

const details = customerFields.extend({ name: questionnaireName });

export function DetailsDialog({ store, onClose }: DialogProps) {
  const refresh = useRefresh();
  const { name, customerName, dueDate } = store.state.getState().summary;
  const form = useForm({
    resolver: zodResolver(details),
    defaultValues: { name, customerName, dueDate: dueDate ?? '' },
  });
  const { errors, defaultValues } = form.formState;

  async function save(values: z.output<typeof details>) {
    const body = changedFields(defaultValues, values);
    store.accept(
      await api('PATCH /api/customer-questionnaires/:customerQuestionnaireId', {
        params: store.params,
        body,
      }),
    );
    void refresh();
  }

  return (
    <FormDialog
      title="Edit details"
      submitLabel="Save Changes"
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Field label="Customer" error={errors.customerName?.message}>
        <Input autoComplete="off" {...form.register('customerName')} />
      </Field>
      <Field label="Name" error={errors.name?.message}>
        <Input autoComplete="off" {...form.register('name')} />
      </Field>
      <Field label="Due date" optional error={errors.dueDate?.message}>
        <Input type="date" {...form.register('dueDate')} />
      </Field>
    </FormDialog>
  );
}

export function DeleteDialog({ store, onClose }: DialogProps) {
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const [path, refresh] = [useListPath(), useRefresh()];

  async function remove() {
    await api('DELETE /api/customer-questionnaires/:customerQuestionnaireId', {
      params: store.params,
    });
    await refresh();
    toast({ title: 'File Deleted' });
    leadOn(path, { replace: true });
  }

  return (
    <ConfirmDialog
      destructive
      title="Delete this file and its answers?"
      description="What your library has learnt stays, but it no longer lists this customer as holding those answers."
      confirmLabel="Delete"
      onConfirm={remove}
      onClose={onClose}
    />
  );
}

export function FinishDialog({
  store,
  onClose,
  download,
}: DialogProps & { download: () => Promise<void> }) {
  const { toast } = useShell();
  const refresh = useRefresh();
  const { draft, unanswered, done } = store.state.getState().summary.counts;

  async function finish() {
    await download();
    store.accept(
      await api('POST /api/customer-questionnaires/:customerQuestionnaireId/finish', {
        params: store.params,
        body: {},
      }),
    );
    void refresh();
    toast({ title: 'Finished', description: 'Send the downloaded file to your customer.' });
  }

  return (
    <ConfirmDialog
      title="Finish and download?"
      description={`The file has ${plural(done, 'answer')}, which your library learns. Nothing is sent: you return the file yourself.`}
      confirmLabel="Finish and Download"
      onConfirm={finish}
      onClose={onClose}
    >
      <Notice tone="warning">
        {draft + unanswered > 0 &&
          `${plural(draft + unanswered, 'question')} will be left without an answer${draft > 0 ? `, ${draft} of them with a draft that nobody has confirmed` : ''}.`}
      </Notice>
    </ConfirmDialog>
  );
}
