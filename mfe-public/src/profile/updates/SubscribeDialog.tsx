import { subscriptionForm, type VendorProfile } from '@attestry/contracts/vendors';
import { api, Field, FormDialog, Input, useSession, useShell } from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';

export default function SubscribeDialog({
  vendor,
  onClose,
}: {
  vendor: VendorProfile;
  onClose: () => void;
}) {
  const { toast } = useShell();
  const form = useForm({
    resolver: zodResolver(subscriptionForm),
    defaultValues: { email: useSession()?.account.email ?? '' },
  });

  async function subscribe(body: { email: string }) {
    await api('POST /api/vendors/:uniqueId/subscriptions', {
      params: { uniqueId: vendor.uniqueId },
      body,
    });
    toast({
      title: 'Check Your Email',
      description: `Open the link that we sent to ${body.email}.`,
    });
  }

  return (
    <FormDialog
      title="Subscribe to updates"
      description={
        <>
          Get a mail when <bdi>{vendor.companyName}</bdi> posts an update. They will see your
          address, and each mail has a link to leave.
        </>
      }
      submitLabel="Subscribe"
      onSubmit={subscribe}
      {...{ form, onClose }}
    >
      <Field label="Email address" error={form.formState.errors.email?.message}>
        <Input type="email" autoComplete="email" {...form.register('email')} />
      </Field>
    </FormDialog>
  );
}
