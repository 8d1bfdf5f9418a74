import { apiTokenForm } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Button,
  ChoiceGroup,
  Dialog,
  Field,
  Form,
  FormGuard,
  Input,
  Notice,
  RadioCard,
  Select,
  showFormError,
  Stack,
  Text,
  useInvalidate,
} from '@attestry/ui';
import { Secret } from '@attestry/widgets';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useCompany } from '../../company/useCompany';
import { ShownOnce } from '../ShownOnce';
import { apiTokensTag } from './cache';

const lifetimes = [7, 30, 90, 365].map((days) => ({ value: String(days), label: `${days} days` }));

function TokenForm({
  onCreated,
  onClose,
}: {
  onCreated: (token: string) => void;
  onClose: () => void;
}) {
  const { canEdit } = useCompany();
  const invalidate = useInvalidate();
  const form = useForm({
    resolver: zodResolver(apiTokenForm),
    defaultValues: { name: '', scope: 'read' as const, days: 90 },
  });
  const { errors, isSubmitting } = form.formState;

  // No idempotency key: a repeat would get no secret. A token whose reply was lost shows in the list.
  const submit = form.handleSubmit(async (body) => {
    try {
      onCreated((await api('POST /api/tokens', { body })).token ?? '');
    } catch (error) {
      showFormError(form, error);
    }
    await invalidate(apiTokensTag);
  });

  return (
    <Form onSubmit={submit}>
      <Field
        label="Name"
        hint="What will use it. The audit log shows this name."
        error={errors.name?.message}
      >
        <Input autoComplete="off" {...form.register('name')} />
      </Field>
      <ChoiceGroup legend="Access" columns={1}>
        <RadioCard
          value="read"
          label="Read"
          description="What a viewer can see."
          {...form.register('scope')}
        />
        {canEdit && (
          <RadioCard
            value="write"
            label="Read and write"
            description="What an editor can do. Never the team, tokens or your account."
            {...form.register('scope')}
          />
        )}
      </ChoiceGroup>
      <Field label="Expires after" error={errors.days?.message}>
        <Select options={lifetimes} {...form.register('days', { valueAsNumber: true })} />
      </Field>
      <Notice tone="danger">{errors.root?.message}</Notice>
      <Actions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" busy={isSubmitting}>
          Create Token
        </Button>
      </Actions>
      <FormGuard form={form} />
    </Form>
  );
}

export function NewTokenDialog({ onClose }: { onClose: () => void }) {
  const [token, setToken] = useState<string>();
  return (
    <Dialog
      title="New API token"
      description="It acts as you, for this company only."
      onClose={onClose}
    >
      {token ? (
        <ShownOnce kind="Token" value={token} onClose={onClose}>
          <Stack gap={1}>
            <Text size="sm" tone="muted">
              With it in <code>TOKEN</code>, try:
            </Text>
            <Secret>{`curl -H "Authorization: Bearer $TOKEN" ${location.origin}/api/auth/session`}</Secret>
          </Stack>
        </ShownOnce>
      ) : (
        <TokenForm onCreated={setToken} onClose={onClose} />
      )}
    </Dialog>
  );
}
