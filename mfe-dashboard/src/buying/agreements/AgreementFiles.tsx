import { supplierDocumentExtensions, type Agreement } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  ConfirmDialog,
  download,
  DownloadButton,
  errorMessage,
  IconButton,
  Notice,
  Row,
  upload,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Paperclip, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { useRetryKey } from '../../forms/useRetryKey';
import { useRefreshPortfolio } from '../suppliers/queries';

export function AgreementFiles({ agreement: { id, title, files } }: { agreement: Agreement }) {
  const { canEdit } = useCompany();
  const [refresh, once] = [useRefreshPortfolio(), useRetryKey()];
  const picker = useRef<HTMLInputElement>(null);
  const [percent, setPercent] = useState(0);
  const [deleting, setDeleting] = useState<Agreement['files'][number]>();

  const attach = useMutation({
    mutationFn: (file: File) =>
      once([file.name, file.size, file.lastModified], (idempotencyKey) =>
        upload('POST /api/suppliers/agreements/:agreementId/files', {
          params: { agreementId: id },
          body: {},
          file,
          idempotencyKey,
          onProgress: setPercent,
        }),
      ),
    onSettled: refresh,
  });
  const remove = (agreementFileId: string) =>
    api('DELETE /api/suppliers/agreement-files/:agreementFileId', {
      params: { agreementFileId },
    }).finally(refresh);

  return (
    <>
      <Row>
        {files.map((file) => (
          <Row key={file.id} gap={0} wrap={false}>
            <DownloadButton
              aria-label={`Download ${file.fileName}`}
              style={{ flex: '0 1 auto' }}
              save={() =>
                download('GET /api/documents/:documentId/download', {
                  params: { documentId: file.id },
                })
              }
            >
              <bdi>{file.fileName}</bdi>
            </DownloadButton>
            {canEdit && (
              <IconButton
                icon={X}
                label={`Delete ${file.fileName}`}
                onClick={() => setDeleting(file)}
              />
            )}
          </Row>
        ))}
        {canEdit && (
          <Button
            size="sm"
            icon={Paperclip}
            busy={attach.isPending}
            onClick={() => picker.current?.click()}
          >
            {attach.isPending ? `Uploading, ${percent}%` : 'Attach a File'}
          </Button>
        )}
      </Row>
      <input
        ref={picker}
        hidden
        type="file"
        aria-label={`File for ${title}`}
        accept={supplierDocumentExtensions.join()}
        onChange={({ target }) => {
          if (target.files?.[0]) attach.mutate(target.files[0]);
          target.value = '';
        }}
      />
      <Notice tone="danger">{attach.error && errorMessage(attach.error)}</Notice>
      {deleting && (
        <ConfirmDialog
          destructive
          title="Delete this file?"
          description={
            <>
              <bdi>{deleting.fileName}</bdi> is deleted for good.
            </>
          }
          confirmLabel="Delete"
          onConfirm={() => remove(deleting.id)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}
