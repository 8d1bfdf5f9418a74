import { feedbackTypes, type FeedbackType } from '@attestry/contracts/catalog';
import type { FeedbackAttachment } from '@attestry/contracts/documents';
import { feedbackForm } from '@attestry/contracts/vendors';
import {
  api,
  ChoiceGroup,
  Field,
  FormDialog,
  Input,
  newIdempotencyKey,
  RadioCard,
  Textarea,
  upload,
  useSession,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { z } from 'zod';
import { AttachmentField } from './AttachmentField';

const types: Record<FeedbackType, { label: string; prompt: string }> = {
  'bug-report': { label: 'Bug report', prompt: 'What did you do, and what went wrong?' },
  'feature-request': { label: 'Feature request', prompt: 'What would you like to be able to do?' },
  'existing-feature': {
    label: 'Existing feature',
    prompt: 'What works, and what could be better?',
  },
  general: { label: 'General feedback', prompt: 'Tell us what is on your mind.' },
};

export default function FeedbackDialog({ onClose }: { onClose: () => void }) {
  const { toast } = useShell();
  const session = useSession();
  const [idempotencyKey] = useState(newIdempotencyKey);
  // `stored` is kept, so that a retry does not upload the file again.
  const [attachment, setAttachment] = useState<{ file: File; stored?: FeedbackAttachment }>();
  const [percent, setPercent] = useState<number>();
  const form = useForm({
    resolver: zodResolver(feedbackForm),
    // A field that the chosen type hides is not sent.
    shouldUnregister: true,
    defaultValues: {
      type: 'general',
      email: session?.account.email ?? '',
      bugUrl: location.href.slice(0, 500),
    },
  });
  const { register, control, formState } = form;
  const { errors } = formState;
  const type = useWatch({ control, name: 'type' });

  async function storeAttachment() {
    if (!attachment || attachment.stored) return attachment?.stored;
    const { file } = attachment;
    const stored = await upload('POST /api/feedback-attachments', {
      file,
      body: {},
      onProgress: setPercent,
    }).finally(() => setPercent(undefined));
    setAttachment({ file, stored });
    return stored;
  }

  async function send(values: z.output<typeof feedbackForm>) {
    const stored = await storeAttachment();
    const body = { ...values, attachmentId: stored?.id, attachmentFilename: stored?.fileName };
    await api('POST /api/feedback', { body, idempotencyKey });
    toast({ title: 'Feedback Sent', description: 'Thank you. It has gone to the admins.' });
  }

  return (
    <FormDialog
      title="Provide Feedback"
      description="Attestry is in beta. Tell us what to mend or build next."
      submitLabel="Send Feedback"
      failureMessage="Failed to send feedback. Please try again."
      onSubmit={send}
      {...{ form, onClose }}
    >
      <ChoiceGroup legend="Type of feedback" columns={2} error={errors.type?.message}>
        {feedbackTypes.map((value) => (
          <RadioCard
            key={value}
            value={value}
            label={types[value].label}
            autoFocus={value === 'general'}
            {...register('type')}
          />
        ))}
      </ChoiceGroup>
      <Field label="Title" error={errors.title?.message}>
        <Input autoComplete="off" {...register('title')} />
      </Field>
      {type === 'existing-feature' && (
        <Field label="Which feature?" optional error={errors.feature?.message}>
          <Input autoComplete="off" {...register('feature')} />
        </Field>
      )}
      {type === 'bug-report' && (
        <Field label="Page address" optional error={errors.bugUrl?.message}>
          <Input type="url" autoComplete="off" {...register('bugUrl')} />
        </Field>
      )}
      <Field label="Description" error={errors.description?.message}>
        <Textarea placeholder={types[type].prompt} {...register('description')} />
      </Field>
      <Field label="Email" optional hint="If you would like a reply." error={errors.email?.message}>
        <Input type="email" autoComplete="email" {...register('email')} />
      </Field>
      <AttachmentField
        file={attachment?.file}
        onChange={(file) => setAttachment(file && { file })}
        percent={percent}
      />
    </FormDialog>
  );
}
