import {
  maxEvidencePerAnswer,
  type AssessmentDetail,
  type Question,
} from '@attestry/contracts/assessments';
import type { OwnDocument } from '@attestry/contracts/documents';
import {
  Actions,
  Badge,
  Button,
  CheckboxCard,
  ChoiceGroup,
  Dialog,
  Notice,
  QueryView,
  Skeleton,
  Stack,
  Text,
  upload,
  useInvalidate,
} from '@attestry/ui';
import {
  CurrencyBadge,
  DocumentUploader,
  visibilityLooks,
  type ListedDocument,
  type UploadRequest,
} from '@attestry/widgets';
import { useState } from 'react';
import { useCompany } from '../../frame/company';
import { useAttachments, useDocuments } from '../../documents/queries';

interface EvidenceDialogProps {
  assessment: AssessmentDetail;
  question: Question;
  cited: ListedDocument[];
  onChange: (cited: ListedDocument[]) => void;
  onClose: () => void;
}

export function EvidenceDialog(props: EvidenceDialogProps) {
  const { assessment, question, cited, onChange, onClose } = props;
  const params = { vendorId: useCompany().id };
  const invalidate = useInvalidate();
  const [uploadWaits, setUploadWaits] = useState(false);
  const library = useDocuments();
  const attachments = useAttachments(assessment.id).data?.items ?? [];
  const isFull = cited.length >= maxEvidencePerAnswer;
  const fits = ({ category }: OwnDocument) => question.evidenceTypes.includes(category);

  // To the library, not to this assessment, so that the next buyer's answers can cite it too.
  async function addAndCite(request: UploadRequest) {
    const body = { ...request.body, visibility: 'private' } as const;
    const added = await upload('POST /api/vendors/:vendorId/documents', {
      ...request,
      params,
      body,
    });
    onChange([...cited, added]);
    await invalidate('GET /api/vendors/:vendorId/documents');
  }

  function choice(document: OwnDocument) {
    const { id, title, categoryLabel, visibility } = document;
    const audience = visibilityLooks[visibility].label;
    const isCited = cited.some((each) => each.id === id);
    return (
      <CheckboxCard
        key={id}
        label={
          <>
            <bdi>{title}</bdi> {fits(document) && <Badge tone="brand">Suggested</Badge>}{' '}
            <CurrencyBadge document={document} />
          </>
        }
        description={categoryLabel === title ? audience : `${categoryLabel} · ${audience}`}
        checked={isCited}
        disabled={isFull && !isCited}
        onChange={() =>
          onChange(isCited ? cited.filter((each) => each.id !== id) : [...cited, document])
        }
      />
    );
  }

  return (
    <Dialog
      size="lg"
      title="Attach evidence"
      description={question.evidenceGuidance}
      onClose={onClose}
    >
      <QueryView query={library} skeleton={<Skeleton height={64} />}>
        {({ items }) => {
          const documents = [...attachments, ...items];
          if (documents.length === 0) return null;
          return (
            <ChoiceGroup legend="Your documents" columns={2}>
              {documents.toSorted((a, b) => Number(fits(b)) - Number(fits(a))).map(choice)}
            </ChoiceGroup>
          );
        }}
      </QueryView>
      {isFull ? (
        <Notice>An answer can cite at most {maxEvidencePerAnswer} documents.</Notice>
      ) : (
        <Stack gap={2}>
          <DocumentUploader asEvidence onUpload={addAndCite} onPendingChange={setUploadWaits} />
          <Text size="sm" tone="muted">
            A new file is kept in your documents as private, so that other answers can cite it.
          </Text>
        </Stack>
      )}
      <Actions>
        <Button variant="primary" disabled={uploadWaits} onClick={onClose}>
          Done
        </Button>
      </Actions>
    </Dialog>
  );
}
