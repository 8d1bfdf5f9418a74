import type { DocumentShare } from '@attestry/contracts/documents';
import {
  api,
  formatDate,
  FormDialog,
  Stack,
  useInvalidate,
  useSession,
  useShell,
} from '@attestry/ui';
import { useForm } from 'react-hook-form';
import { sentRequestsTag } from '../access/cache';
import { useNda } from './useNda';

export default function OpenShareDialog({
  share,
  onClose,
}: {
  share: DocumentShare;
  onClose: () => void;
}) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const company = useSession()?.vendor?.companyName || 'your company';
  const form = useForm();
  const nda = useNda(share.documents[0]?.id ?? '', () => form.clearErrors('root'));

  async function open() {
    await nda.under((acceptedNdaId) =>
      api('POST /api/document-shares/:shareId/open', {
        params: { shareId: share.id },
        body: { acceptedNdaId },
      }),
    );
    await invalidate(sentRequestsTag);
    toast({ title: 'Access Granted', description: 'You can download now.' });
    document.getElementById('documents')?.scrollIntoView();
  }

  return (
    <FormDialog
      title="Open the shared documents"
      description={
        <>
          Everyone at <bdi>{company}</bdi> can then download them until{' '}
          {formatDate(share.expiresAt)}. The owner sees each download.
        </>
      }
      submitLabel="Open"
      onSubmit={open}
      {...{ form, onClose }}
    >
      <Stack as="ul" gap={1}>
        {share.documents.map(({ id, title }) => (
          <li key={id}>
            <bdi>{title}</bdi>
          </li>
        ))}
      </Stack>
      {nda.field}
    </FormDialog>
  );
}
