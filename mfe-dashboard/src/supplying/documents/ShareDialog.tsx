import { shareForm } from '@attestry/contracts/documents';
import {
  api,
  Checkbox,
  ChoiceGroup,
  Field,
  FormDialog,
  Input,
  Notice,
  QueryView,
  Skeleton,
  Textarea,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { Controller, useForm } from 'react-hook-form';
import type { z } from 'zod';
import { useDocuments } from '../../company/documents';
import { toggled } from '../../forms/toggled';
import { useRetryKey } from '../../forms/useRetryKey';
import { accessRequestsTag } from './cache';
import { PeriodField } from './PeriodField';

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const once = useRetryKey();
  const documents = useDocuments();
  const onRequest =
    documents.data?.items.filter(({ visibility }) => visibility === 'on_request') ?? [];
  const form = useForm({
    resolver: zodResolver(shareForm),
    defaultValues: { email: '', documentIds: [], days: 30, stamp: false, message: '' },
  });
  const { errors } = form.formState;

  async function share(body: z.output<typeof shareForm>) {
    await once(body, (idempotencyKey) =>
      api('POST /api/document-shares', { body, idempotencyKey }),
    );
    await invalidate(accessRequestsTag);
    toast({ title: 'Documents Shared', description: `We are mailing ${body.email}.` });
  }

  return (
    <FormDialog
      title="Share documents"
      description="They confirm their address and accept your NDA, if you have one. Their company is then an approved reader."
      submitLabel="Share"
      onSubmit={share}
      {...{ form, onClose }}
    >
      <Field label="Email address" error={errors.email?.message}>
        <Input type="email" autoComplete="off" {...form.register('email')} />
      </Field>
      <QueryView
        query={documents}
        skeleton={<Skeleton height={60} />}
        isEmpty={() => onRequest.length === 0}
        empty={
          <Notice tone="warning">
            Set a document to On request first. Public ones need no share.
          </Notice>
        }
      >
        {() => (
          <Controller
            control={form.control}
            name="documentIds"
            render={({ field }) => (
              <ChoiceGroup legend="Documents" error={errors.documentIds?.message}>
                {onRequest.map(({ id, title }) => (
                  <Checkbox
                    key={id}
                    label={<bdi>{title}</bdi>}
                    checked={field.value.includes(id)}
                    onChange={() => field.onChange(toggled(field.value, id))}
                  />
                ))}
              </ChoiceGroup>
            )}
          />
        )}
      </QueryView>
      <PeriodField {...form.register('days', { valueAsNumber: true })} />
      <Checkbox
        label="Stamp each copy"
        description="Every page of a downloaded PDF shows the reader’s address and the date."
        {...form.register('stamp')}
      />
      <Field label="Message" optional error={errors.message?.message}>
        <Textarea rows={2} {...form.register('message')} />
      </Field>
    </FormDialog>
  );
}
