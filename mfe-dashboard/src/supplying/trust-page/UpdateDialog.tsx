import { updateForm } from '@attestry/contracts/vendors';
import {
  api,
  Field,
  FormDialog,
  Input,
  plural,
  Textarea,
  useApiQuery,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { useOwnVendor } from '../../company/profile';
import { useRetryKey } from '../../forms/useRetryKey';
import { partnersTag } from '../partners/cache';
import { subscribersRead, updatesTag } from './cache';

export type UpdateDraft = z.input<typeof updateForm>;

export function UpdateDialog({ draft, onClose }: { draft: UpdateDraft; onClose: () => void }) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const once = useRetryKey();
  const subscribers = useApiQuery(subscribersRead, { query: { pageSize: 1 } }, { staleTime: 0 })
    .data?.total;
  const isListed = useOwnVendor().data?.approved;
  const form = useForm({ resolver: zodResolver(updateForm), defaultValues: draft });
  const { errors } = form.formState;

  async function post(body: z.output<typeof updateForm>) {
    await once(body, (idempotencyKey) =>
      api('POST /api/trust-page/updates', { body, idempotencyKey }),
    );
    await invalidate(updatesTag, partnersTag);
    toast({ title: 'Update Posted' });
  }

  return (
    <FormDialog
      title="Post an update"
      description={`It goes on your profile under today’s date${isListed && subscribers ? `, and by mail to ${plural(subscribers, 'subscriber')}` : ''}.`}
      submitLabel="Post Update"
      onSubmit={post}
      {...{ form, onClose }}
    >
      <Field label="Title" error={errors.title?.message}>
        <Input autoComplete="off" {...form.register('title')} />
      </Field>
      <Field label="Text" optional error={errors.text?.message}>
        <Textarea rows={6} {...form.register('text')} />
      </Field>
    </FormDialog>
  );
}
