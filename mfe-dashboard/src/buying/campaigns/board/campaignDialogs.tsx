import { campaignForm, campaignSuppliers, type Campaign } from '@attestry/contracts/assessments';
import {
  api,
  changedFields,
  Field,
  FormDialog,
  Input,
  Textarea,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useController, useForm } from 'react-hook-form';
import { latestDueDate } from '../../../assessments/dueDate';
import { campaignsTag } from '../cache';
import { mailingToast } from '../mailingToast';
import { SupplierChoice } from '../SupplierChoice';

interface CampaignDialogProps {
  campaign: Campaign;
  onClose: () => void;
}

const editable = campaignForm.pick({ title: true, description: true, dueDate: true });

export function EditCampaignDialog({ campaign, onClose }: CampaignDialogProps) {
  const { id: campaignId, title, description, dueDate } = campaign;
  const invalidate = useInvalidate();
  const form = useForm({
    resolver: zodResolver(editable),
    defaultValues: { title, description: description ?? '', dueDate },
  });
  const { errors, defaultValues } = form.formState;

  return (
    <FormDialog
      title="Edit campaign"
      description="Suppliers see the change when they open it. No email is sent."
      submitLabel="Save Changes"
      onSubmit={async (values) => {
        const body = changedFields(defaultValues, values);
        await api('PATCH /api/campaigns/:campaignId', { params: { campaignId }, body });
        await invalidate(campaignsTag);
      }}
      {...{ form, onClose }}
    >
      <Field label="Title" error={errors.title?.message}>
        <Input autoComplete="off" {...form.register('title')} />
      </Field>
      <Field label="Description" optional error={errors.description?.message}>
        <Textarea rows={4} {...form.register('description')} />
      </Field>
      <Field label="Answer by" error={errors.dueDate?.message}>
        <Input type="date" max={latestDueDate} {...form.register('dueDate')} />
      </Field>
    </FormDialog>
  );
}

export function AddSuppliersDialog({ campaign, onClose }: CampaignDialogProps) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const form = useForm({
    resolver: zodResolver(campaignSuppliers),
    defaultValues: { supplierIds: [] },
  });
  const {
    field: { ref: choiceRef, ...field },
    fieldState,
  } = useController({ control: form.control, name: 'supplierIds' });

  return (
    <FormDialog
      title="Ask more suppliers"
      description="Any that has been asked already is not mailed again."
      submitLabel="Ask Them"
      onSubmit={async (body) => {
        const params = { campaignId: campaign.id };
        toast(
          mailingToast(await api('POST /api/campaigns/:campaignId/recipients', { params, body })),
        );
        await invalidate(campaignsTag);
      }}
      {...{ form, onClose }}
    >
      <SupplierChoice
        ref={choiceRef}
        ids={field.value}
        onChange={field.onChange}
        error={fieldState.error?.message}
      />
    </FormDialog>
  );
}
