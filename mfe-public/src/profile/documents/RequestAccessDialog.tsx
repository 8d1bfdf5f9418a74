import { accessRequestForm } from '@attestry/contracts/documents';
import type { ProfileDocument } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Button,
  Dialog,
  Field,
  Form,
  Notice,
  showFormError,
  Textarea,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';

interface RequestAccessDialogProps {
  document: ProfileDocument;
  companyName: string;
  onClose: () => void;
}

export default function RequestAccessDialog(props: RequestAccessDialogProps) {
  const { document, companyName, onClose } = props;
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const form = useForm({ resolver: zodResolver(accessRequestForm) });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (body) => {
    try {
      const params = { documentId: document.id };
      await api('POST /api/documents/:documentId/requests', { params, body });
      await invalidate('GET /api/document-requests/sent');
      toast({ title: 'Access requested', description: 'The answer will come by email.' });
      onClose();
    } catch (error) {
      showFormError(form, error, 'Failed to request access. Please try again.');
    }
  });

  return (
    <Dialog
      title="Request access"
      description={
        <>
          <bdi>{companyName}</bdi> decides who can read <bdi>{document.title}</bdi>. They will see
          your company and your email address.
        </>
      }
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Field label="Message" optional error={errors.message?.message}>
          <Textarea placeholder="Say why you need it." {...form.register('message')} />
        </Field>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Send Request
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
