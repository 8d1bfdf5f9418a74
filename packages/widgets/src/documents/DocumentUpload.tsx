import { maxWizardDocuments } from '@attestry/contracts/catalog';
import { Actions, Button, ConfirmDialog, Heading, Notice, Row, Stack, Text } from '@attestry/ui';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { DocumentRow, DocumentRows, type ListedDocument } from './DocumentRow';
import { DocumentUploader, type DocumentUploaderProps } from './DocumentUploader';

interface DocumentUploadProps<Item> extends Omit<DocumentUploaderProps, 'onPendingChange'> {
  documents: readonly Item[];
  max?: number;
  onRemove: (document: Item) => Promise<unknown>;
  /** With these two it is a wizard's step. Only an optional step has `onSkip`. */
  onContinue?: () => void;
  onSkip?: () => void;
  onBack?: () => void;
  headingAs?: 'h2' | 'h3';
}

/** The whole upload step: the uploader, its limit, and the list with Remove. */
export function DocumentUpload<Item extends ListedDocument>(props: DocumentUploadProps<Item>) {
  const { documents, max = maxWizardDocuments, onRemove, headingAs = 'h2', ...rest } = props;
  const { onContinue, onSkip, onBack, ...uploader } = rest;
  const [removing, setRemoving] = useState<Item>();
  // Going on now would drop a file that the person believes they have added.
  const [isPending, setPending] = useState(false);
  const canContinue = !isPending && (onSkip !== undefined || documents.length > 0);

  return (
    <Stack gap={4}>
      <Row justify="space-between" align="baseline">
        <Heading as={headingAs}>
          {uploader.mode === 'priority' ? 'Upload Top Security Documents' : 'Upload Documents'}
        </Heading>
        <Text size="sm" tone="muted" role="status">
          {documents.length} of {max} documents uploaded
        </Text>
      </Row>

      {documents.length < max ? (
        <DocumentUploader {...uploader} onPendingChange={setPending} />
      ) : (
        <Notice tone="warning">
          Upload limit reached. You can upload a maximum of {max} documents.
        </Notice>
      )}

      {documents.length > 0 && (
        <DocumentRows aria-label="Uploaded documents">
          {documents.map((document) => (
            <DocumentRow key={document.id} document={document} showVisibility={!props.asEvidence}>
              <Button
                variant="ghost"
                size="sm"
                icon={Trash2}
                aria-label={`Remove ${document.title}`}
                onClick={() => setRemoving(document)}
              >
                Remove
              </Button>
            </DocumentRow>
          ))}
        </DocumentRows>
      )}

      {onContinue && (
        <Actions>
          {onBack && <Button onClick={onBack}>Back</Button>}
          {onSkip && <Button onClick={onSkip}>Skip for Now</Button>}
          <Button variant="primary" disabled={!canContinue} onClick={onContinue}>
            Continue
          </Button>
        </Actions>
      )}

      {removing && (
        <ConfirmDialog
          destructive
          title="Remove this document?"
          description={
            <>
              <bdi>{removing.title}</bdi> will be deleted. This cannot be undone.
            </>
          }
          confirmLabel="Remove"
          onConfirm={() => onRemove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Stack>
  );
}
