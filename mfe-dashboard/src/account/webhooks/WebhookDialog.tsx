import {
  subscribableEvents,
  webhookEvents,
  webhookForm,
  type Webhook,
  type WebhookFormat,
} from '@attestry/contracts/notify';
import {
  api,
  changedFields,
  Checkbox,
  ChoiceGroup,
  Field,
  FormDialog,
  Input,
  RadioCard,
  useInvalidate,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm, useWatch } from 'react-hook-form';
import { useRetryKey } from '../../forms/useRetryKey';
import { webhooksTag } from './cache';
import { formatLooks } from './looks';
import { useRefreshAndFail } from './useWebhookAction';

interface WebhookDialogProps {
  /** The one to edit. */
  webhook?: Webhook;
  onAdded?: (added: Webhook & { secret: string | null }) => void;
  onClose: () => void;
}

export function WebhookDialog({ webhook, onAdded, onClose }: WebhookDialogProps) {
  const invalidate = useInvalidate();
  const refreshAndFail = useRefreshAndFail();
  const withRetryKey = useRetryKey();
  const form = useForm({
    resolver: zodResolver(webhookForm),
    defaultValues: {
      name: webhook?.name ?? '',
      url: webhook?.url ?? '',
      format: webhook?.format ?? 'slack',
      events: webhook?.events ?? [],
    },
  });
  const { errors, defaultValues } = form.formState;
  const format = useWatch({ control: form.control, name: 'format' }) ?? 'json';

  return (
    <FormDialog
      form={form}
      size="lg"
      title={webhook ? 'Edit webhook' : 'New webhook'}
      submitLabel={webhook ? 'Save' : 'Add Webhook'}
      onClose={onClose}
      onSubmit={async (body) => {
        if (webhook) {
          await api('PATCH /api/webhooks/:webhookId', {
            params: { webhookId: webhook.id },
            body: changedFields(defaultValues, body),
          }).catch(refreshAndFail);
          return invalidate(webhooksTag);
        }
        const added = await withRetryKey(body, (idempotencyKey) =>
          api('POST /api/webhooks', { body, idempotencyKey }),
        );
        await invalidate(webhooksTag);
        onAdded?.(added);
      }}
    >
      <ChoiceGroup legend="Send to" columns={3}>
        {(Object.keys(formatLooks) as WebhookFormat[]).map((value) => (
          <RadioCard
            key={value}
            value={value}
            label={formatLooks[value].label}
            {...form.register('format')}
          />
        ))}
      </ChoiceGroup>
      <Field label="Address" hint={formatLooks[format].hint} error={errors.url?.message}>
        <Input inputMode="url" autoComplete="off" {...form.register('url')} />
      </Field>
      <Field label="Name" optional error={errors.name?.message}>
        <Input autoComplete="off" {...form.register('name')} />
      </Field>
      <ChoiceGroup legend="Send when" columns={2} error={errors.events?.message}>
        {subscribableEvents.map((type) => (
          <Checkbox
            key={type}
            value={type}
            label={webhookEvents[type].summary}
            {...form.register('events')}
          />
        ))}
      </ChoiceGroup>
    </FormDialog>
  );
}
