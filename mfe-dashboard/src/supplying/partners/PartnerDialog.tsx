import { partnerForm, type Partner } from '@attestry/contracts/vendors';
import {
  api,
  changedFields,
  Checkbox,
  Field,
  FormDialog,
  Input,
  Textarea,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { useVendorParams } from '../../company/profile';
import { partnersTag } from './cache';

interface PartnerDialogProps {
  /** Undefined adds a new one. */
  partner: Partner | undefined;
  others: Partner[];
  onClose: () => void;
}

export function PartnerDialog({ partner, others, onClose }: PartnerDialogProps) {
  const { toast } = useShell();
  const { vendorId } = useVendorParams();
  const invalidate = useInvalidate();
  const form = useForm({
    resolver: zodResolver(partnerForm),
    defaultValues: {
      partnerName: partner?.partnerName ?? '',
      partnerType: partner?.partnerType ?? '',
      description: partner?.description ?? '',
      location: partner?.location ?? '',
      isSubprocessor: partner?.isSubprocessor ?? false,
    },
  });
  const { errors, defaultValues } = form.formState;

  async function save(body: z.output<typeof partnerForm>) {
    // The server takes a second add as a repeat, and would drop the details typed here.
    const name = body.partnerName.toLowerCase();
    if (others.some(({ partnerName }) => partnerName.toLowerCase() === name)) {
      const message = 'That partner is already on the list.';
      form.setError('partnerName', { message }, { shouldFocus: true });
      return false;
    }
    await (partner
      ? api('PATCH /api/vendor-partners/:partnerId', {
          params: { partnerId: partner.id },
          body: changedFields(defaultValues, body),
        })
      : api('POST /api/vendor-partners', { body: { ...body, vendorId } }));
    await invalidate(partnersTag);
    toast({ title: partner ? 'Partner Updated' : 'Partner Added' });
    return true;
  }

  return (
    <FormDialog
      title={partner ? 'Edit partner' : 'Add a partner'}
      description="Partners are shown on your public profile."
      submitLabel="Save Partner"
      onSubmit={save}
      {...{ form, onClose }}
    >
      <Field label="Partner name" error={errors.partnerName?.message}>
        <Input autoComplete="off" {...form.register('partnerName')} />
      </Field>
      <Field
        label="Type"
        optional
        hint="Such as hosting, payments or support."
        error={errors.partnerType?.message}
      >
        <Input autoComplete="off" {...form.register('partnerType')} />
      </Field>
      <Field label="What they do for you" optional error={errors.description?.message}>
        <Textarea rows={3} {...form.register('description')} />
      </Field>
      <Field
        label="Location"
        optional
        hint="Where they hold the data, such as Ireland."
        error={errors.location?.message}
      >
        <Input autoComplete="off" {...form.register('location')} />
      </Field>
      <Checkbox
        label="They are a subprocessor"
        description="They handle your customers’ data. Your profile lists them with their purpose and location."
        {...form.register('isSubprocessor')}
      />
    </FormDialog>
  );
}
