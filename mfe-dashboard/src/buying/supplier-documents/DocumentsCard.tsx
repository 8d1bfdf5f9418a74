import { opinionLabels, type SupplierDocument } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  Card,
  ConfirmDialog,
  formatDate,
  QueryView,
  SectionHeader,
  Skeleton,
  Text,
  useApiQuery,
  useInvalidate,
  UserText,
} from '@attestry/ui';
import { DocumentDownload, DocumentRow, DocumentRows } from '@attestry/widgets';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { registerTag } from '../suppliers/cache';
import { AddDocumentDialog } from './AddDocumentDialog';
import { supplierDocumentsRead, supplierDocumentsTag } from './cache';

const findingsIn = ({ periodStart, opinion, exceptions, customerControls }: SupplierDocument) =>
  [
    periodStart && `Period from ${formatDate(periodStart)}`,
    opinion && `Opinion: ${opinionLabels[opinion]}`,
    exceptions && `Exceptions: ${exceptions}`,
    customerControls && `Controls left to you: ${customerControls}`,
  ]
    .filter(Boolean)
    .join('\n');

export function DocumentsCard({ supplierId }: { supplierId: string }) {
  const { canEdit } = useCompany();
  const query = useApiQuery(supplierDocumentsRead, { params: { supplierId } });
  const invalidate = useInvalidate();
  const [adding, setAdding] = useState(false);
  const [deleting, setDeleting] = useState<SupplierDocument>();

  async function remove() {
    const params = { supplierDocumentId: deleting?.id ?? '' };
    await api('DELETE /api/suppliers/documents/:supplierDocumentId', { params }).finally(() =>
      invalidate(supplierDocumentsTag, registerTag),
    );
  }

  return (
    <Card as="section" aria-label="Reports and certificates">
      <SectionHeader
        title="Reports and certificates"
        description="What you hold about this supplier. Only your company sees them."
        actions={
          canEdit && (
            <Button size="sm" icon={Plus} onClick={() => setAdding(true)}>
              Add a Document
            </Button>
          )
        }
      />
      <QueryView query={query} skeleton={<Skeleton height={40} />}>
        {({ documents }) =>
          documents.length === 0 ? (
            <Text tone="muted">No SOC 2 report, certificate or penetration test is kept yet.</Text>
          ) : (
            <DocumentRows>
              {documents.map((document) => (
                <DocumentRow
                  key={document.id}
                  document={document}
                  note={findingsIn(document) && <UserText>{findingsIn(document)}</UserText>}
                >
                  <DocumentDownload document={document} />
                  {canEdit && !document.isCited && (
                    <Button
                      size="sm"
                      aria-label={`Delete ${document.title}`}
                      onClick={() => setDeleting(document)}
                    >
                      Delete
                    </Button>
                  )}
                </DocumentRow>
              ))}
            </DocumentRows>
          )
        }
      </QueryView>
      {adding && <AddDocumentDialog supplierId={supplierId} onClose={() => setAdding(false)} />}
      <ConfirmDialog
        open={deleting !== undefined}
        destructive
        title="Delete this document?"
        description={
          <>
            <bdi>{deleting?.title}</bdi> is deleted for good.
          </>
        }
        confirmLabel="Delete"
        onConfirm={remove}
        onClose={() => setDeleting(undefined)}
      />
    </Card>
  );
}
