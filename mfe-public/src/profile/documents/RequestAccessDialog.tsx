import { accessRequestForm, chosenDocuments } from '@attestry/contracts/documents';
import type { ProfileDocument } from '@attestry/contracts/vendors';
import {
  api,
  Checkbox,
  ChoiceGroup,
  Field,
  FormDialog,
  Textarea,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { sentRequestsTag } from '../access/cache';
import { useNda } from './useNda';

interface RequestAccessDialogProps {
  askable: ProfileDocument[];
  /** Those that are ticked at first. */
  asked: ProfileDocument[];
  companyName: string;
  onClose: () => void;
}

const requestForm = accessRequestForm.extend({ documentIds: chosenDocuments });

export default function RequestAccessDialog(props: RequestAccessDialogProps) {
  const { askable, asked, companyName, onClose } = props;
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const form = useForm({
    resolver: zodResolver(requestForm),
    defaultValues: { documentIds: asked.map(({ id }) => id), message: '' },
  });
  const { errors } = form.formState;
  const [first, second] = askable;
  const nda = useNda(first?.id ?? '', () => form.clearErrors('root'));

  async function send(body: z.output<typeof requestForm>) {
    const requests = await nda.under((acceptedNdaId) =>
      api('POST /api/document-requests', { body: { ...body, acceptedNdaId } }),
    );
    await invalidate(sentRequestsTag);
    toast(
      requests.every(({ status }) => status === 'granted')
        ? { title: 'Access Granted', description: 'You can download now.' }
        : { title: 'Access Requested', description: 'The answer will come by email.' },
    );
  }

  return (
    <FormDialog
      title="Request access"
      description={
        <>
          <bdi>{companyName}</bdi> decides who can read{' '}
          <bdi>{second ? 'these documents' : first?.title}</bdi>. They will see your company, your
          email address, and each download.
        </>
      }
      submitLabel="Send Request"
      failureMessage="Failed to request access. Please try again."
      onSubmit={send}
      {...{ form, onClose }}
    >
      {(second ?? errors.documentIds) && (
        <ChoiceGroup legend="Documents" error={errors.documentIds?.message}>
          {askable.map(({ id, title }) => (
            <Checkbox
              key={id}
              value={id}
              label={<bdi>{title}</bdi>}
              {...form.register('documentIds')}
            />
          ))}
        </ChoiceGroup>
      )}
      <Field label="Message" optional error={errors.message?.message}>
        <Textarea rows={2} placeholder="Say why you need it." {...form.register('message')} />
      </Field>
      {nda.field}
    </FormDialog>
  );
}
