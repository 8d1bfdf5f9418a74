import { addressForm, type OwnVendor } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Avatar,
  Badge,
  Button,
  Card,
  errorMessage,
  Field,
  Form,
  FormGuard,
  Grid,
  Input,
  Notice,
  ProgressBar,
  QueryView,
  Row,
  SectionHeader,
  showFormError,
  Skeleton,
  Stack,
  Text,
  upload,
  useShell,
} from '@attestry/ui';
import { DropZone } from '@attestry/widgets';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { asEdited, useOwnVendor, useShowVendor } from '../../company/profile';
import { useCompany } from '../../company/useCompany';
import { ReviewNotices } from '../profile/Listing';

const images = {
  label: 'Logo file',
  hint: 'PNG or JPEG, up to 10 MB. A square one looks best.',
  extensions: ['.png', '.jpg', '.jpeg'],
};

const waiting = 'It shows once an admin has approved it.';

function LogoCard({ vendor }: { vendor: OwnVendor }) {
  const { canEdit } = useCompany();
  const { toast } = useShell();
  const showVendor = useShowVendor();
  const [percent, setPercent] = useState(0);
  const { logoId } = asEdited(vendor);
  const isWaiting = logoId !== vendor.logoId;

  const { mutate, isPending, error } = useMutation({
    mutationFn: (file: File | null) =>
      file
        ? upload('PUT /api/trust-page/logo', { body: {}, file, onProgress: setPercent })
        : api('DELETE /api/trust-page/logo'),
    async onSuccess(saved, file) {
      await showVendor(saved);
      toast({
        title: file ? 'Logo Saved' : 'Logo Removed',
        description: saved.pendingChanges?.logoId ? waiting : undefined,
      });
    },
  });

  return (
    <Card>
      <SectionHeader
        title="Logo"
        description="On your profile, in the directory, and in a link’s preview."
      />
      <Row gap={4}>
        <Avatar name={vendor.companyName} logoId={logoId} size={72} />
        <Stack gap={2} align="flex-start">
          {isWaiting && <Badge tone="warning">Waiting for an admin</Badge>}
          {!logoId && <Text tone="muted">Your initial stands in for it.</Text>}
          {canEdit && logoId && (
            <Button size="sm" disabled={isPending} onClick={() => mutate(null)}>
              {isWaiting ? 'Withdraw' : 'Remove Logo'}
            </Button>
          )}
        </Stack>
      </Row>
      {isPending && <ProgressBar label="Upload progress" value={percent} />}
      {canEdit && <DropZone takes={images} onFiles={([file]) => file && mutate(file)} />}
      <Notice tone="danger">{error && errorMessage(error)}</Notice>
    </Card>
  );
}

function AddressCard({ vendor }: { vendor: OwnVendor }) {
  const { canEdit } = useCompany();
  const { toast } = useShell();
  const showVendor = useShowVendor();
  const form = useForm({
    resolver: zodResolver(addressForm),
    values: { slug: asEdited(vendor).slug ?? '' },
    resetOptions: { keepDirtyValues: true },
  });
  const { errors, isSubmitting, isDirty } = form.formState;
  const typed = useWatch({ control: form.control, name: 'slug' })?.trim().toLowerCase();

  const submit = form.handleSubmit(async (body) => {
    try {
      const saved = await api('PUT /api/trust-page/address', { body });
      form.reset({ slug: asEdited(saved).slug ?? '' }, { keepDirtyValues: false });
      await showVendor(saved);
      toast({
        title: 'Address Saved',
        description: saved.pendingChanges?.slug === undefined ? undefined : waiting,
      });
    } catch (error) {
      showFormError(form, error);
    }
  });

  return (
    <Card>
      <SectionHeader
        title="Address"
        description="A link that people can read. Every link that you have shared before keeps working."
      />
      <Form onSubmit={submit} style={{ overflowWrap: 'anywhere' }}>
        <Field
          label="Name in the address"
          hint={`${location.host}/profile/${typed || vendor.uniqueId}`}
          error={errors.slug?.message}
        >
          <Input
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            readOnly={!canEdit}
            {...form.register('slug')}
          />
        </Field>
        <Notice tone="danger">{errors.root?.message}</Notice>
        {canEdit && (
          <Actions>
            <Button type="submit" variant="primary" busy={isSubmitting} disabled={!isDirty}>
              Save Address
            </Button>
          </Actions>
        )}
        <FormGuard form={form} />
      </Form>
    </Card>
  );
}

export function Branding() {
  return (
    <QueryView query={useOwnVendor()} skeleton={<Skeleton height={320} />}>
      {(vendor) => (
        <Stack>
          <ReviewNotices vendor={vendor} />
          <Grid min={340} style={{ alignItems: 'start' }}>
            <LogoCard vendor={vendor} />
            <AddressCard vendor={vendor} />
          </Grid>
        </Stack>
      )}
    </QueryView>
  );
}
