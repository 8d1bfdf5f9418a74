import { workbookDocument } from '@attestry/contracts/catalog';
import {
  Card,
  formatFileSize,
  LeaveGuard,
  newIdempotencyKey,
  ProgressBar,
  Row,
  Stack,
  Text,
  useShell,
} from '@attestry/ui';
import { Paperclip } from 'lucide-react';
import { useRef, useState } from 'react';
import { DocumentForm, type CategoryMode, type DocumentDetails } from './DocumentForm';
import { isWorkbook, titleFromFileName } from './fileRules';

/** Ready to spread into `upload('POST /api/vendors/:vendorId/documents', { params, ...it })`. */
export interface UploadRequest {
  file: File;
  body: DocumentDetails;
  onProgress: (percent: number) => void;
  signal: AbortSignal;
  idempotencyKey: string;
}

interface PendingUploadProps {
  file: File;
  /** How many more files wait their turn. */
  waiting: number;
  mode: CategoryMode;
  hideVisibility: boolean;
  onUpload: (request: UploadRequest) => Promise<unknown>;
  /** Uploaded or cancelled. */
  onDone: () => void;
}

// Its answers may have been written for one customer, so it does not start as public.
const asQuestionnaire = { category: workbookDocument.category, visibility: 'on_request' } as const;

export function PendingUpload(props: PendingUploadProps) {
  const { file, waiting, mode, hideVisibility, onUpload, onDone } = props;
  const { toast } = useShell();
  const [percent, setPercent] = useState<number>();
  // One key for the file, so that a retry after a lost reply stores it once.
  const [idempotencyKey] = useState(newIdempotencyKey);
  const attempt = useRef<AbortController>(null);

  function outcomeOf({ title, visibility }: DocumentDetails) {
    if (hideVisibility) return `${title} stays private until you send it.`;
    return visibility === 'private'
      ? `${title} is private, and is not on your profile.`
      : `${title} has been added to your profile.`;
  }

  async function send(body: DocumentDetails) {
    attempt.current = new AbortController();
    const { signal } = attempt.current;
    setPercent(0);
    try {
      await onUpload({ file, body, onProgress: setPercent, signal, idempotencyKey });
    } catch (error) {
      if (signal.aborted) return;
      setPercent(undefined);
      const description = 'Please try again or contact support if the issue persists.';
      toast({ title: 'Upload failed', description, variant: 'destructive' });
      throw error;
    }
    toast({
      title: 'Document uploaded successfully',
      description: outcomeOf(body),
    });
    if (!signal.aborted) onDone();
  }

  function cancel() {
    attempt.current?.abort();
    onDone();
  }

  return (
    <Card padding={5} gap={5} role="group" aria-label="Document details">
      <Row>
        <Paperclip />
        <Text strong>
          <bdi>{file.name}</bdi>
        </Text>
        <Text size="sm" tone="muted">
          {formatFileSize(file.size)}
          {waiting > 0 && ` · ${waiting} more after this`}
        </Text>
      </Row>
      <DocumentForm
        mode={isWorkbook(file) ? 'full' : mode}
        initial={{ title: titleFromFileName(file.name), ...(isWorkbook(file) && asQuestionnaire) }}
        hideVisibility={hideVisibility}
        submitLabel="Upload Document"
        onSubmit={send}
        onCancel={cancel}
      >
        {percent !== undefined && (
          <Stack gap={1}>
            <ProgressBar label="Upload progress" value={percent} />
            <Text size="sm" tone="muted">
              {percent < 100 ? `Uploading… ${percent}%` : 'Checking the file…'}
            </Text>
          </Stack>
        )}
      </DocumentForm>
      <LeaveGuard when description="The file that you chose has not been uploaded." />
    </Card>
  );
}
