import { partnerForm, type Partner } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Button,
  Dialog,
  Field,
  Form,
  Input,
  Notice,
  showFormError,
  Textarea,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import { useVendorParams } from '../profile/queries';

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
    },
  });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (body) => {
    // The server takes a second add as a repeat, and would drop the details typed here.
    if (
      others.some(({ partnerName }) => partnerName.toLowerCase() === body.partnerName.toLowerCase())
    ) {
      return form.setError(
        'partnerName',
        { message: 'That partner is already on the list.' },
        { shouldFocus: true },
      );
    }
    try {
      if (partner)
        await api('PATCH /api/vendor-partners/:partnerId', {
          params: { partnerId: partner.id },
          body,
        });
      else await api('POST /api/vendor-partners', { body: { ...body, vendorId } });
    } catch (error) {
      return showFormError(form, error);
    }
    await invalidate('GET /api/vendors/:vendorId/partners');
    toast({ title: partner ? 'Partner Updated' : 'Partner Added' });
    onClose();
  });

  return (
    <Dialog
      title={partner ? 'Edit partner' : 'Add a partner'}
      description="Partners are shown on your public profile."
      onClose={onClose}
    >
      <Form onSubmit={submit}>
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
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Save Partner
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
