import type { OwnDocument } from '@attestry/contracts/documents';
import {
  Card,
  ConfirmDialog,
  Dialog,
  EmptyState,
  Menu,
  MenuItem,
  NoMatches,
  PagedView,
  plural,
  SearchInput,
  Stack,
  Text,
  useShell,
  useUrlFilters,
} from '@attestry/ui';
import {
  DocumentDownload,
  DocumentForm,
  DocumentRow,
  DocumentRows,
  DocumentUploader,
  type DocumentDetails,
} from '@attestry/widgets';
import { FileText, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useDocuments, useDocumentWrites } from '../../company/documents';
import { useCompany } from '../../company/useCompany';
import { pageSize, usePageNumber } from '../../lists/usePageNumber';

export function OwnDocuments() {
  const { canEdit, dashboardPath } = useCompany();
  const { toast } = useShell();
  const [page, setPage] = usePageNumber();
  const { add, change, remove } = useDocumentWrites();
  const [editing, setEditing] = useState<OwnDocument>();
  const [deleting, setDeleting] = useState<OwnDocument>();
  const { filters, setFilters } = useUrlFilters({ search: '', page: '1' });
  const { search } = filters;
  const documents = useDocuments({ page, pageSize, search });

  async function save(document: OwnDocument, changes: Partial<DocumentDetails>) {
    await change(document, changes);
    toast({ title: 'Document Updated' });
    setEditing(undefined);
  }

  async function confirmDelete(document: OwnDocument) {
    await remove(document);
    toast({ title: 'Document Deleted' });
  }

  return (
    <Stack>
      {canEdit && (
        <Card padding={4}>
          <DocumentUploader onUpload={add} />
          <Text size="sm" tone="muted">
            A document counts towards your evidence-backed score once you{' '}
            <Link href={`${dashboardPath}/evidence`}>cite it for an answer</Link>.
          </Text>
        </Card>
      )}
      {(search || (documents.data?.total ?? 0) > 5) && (
        <SearchInput
          label="Search your documents"
          value={search}
          onSearch={(text) => setFilters({ search: text })}
        />
      )}
      <PagedView
        {...{ page, pageSize }}
        onPage={setPage}
        query={documents}

        empty={
          search ? (
            <NoMatches things="documents" onClear={() => setFilters({ search: '' })} />
          ) : (
            <EmptyState
              icon={FileText}
              title="No documents yet"
              description="A security policy or a certificate is a good first upload: it turns a claim into evidence."
            />
          )
        }
      >
        {({ items }) => (
          <DocumentRows aria-label="Your documents">
            {items.map((document) => (
              <DocumentRow
                key={document.id}
                document={document}
                showVisibility
                note={
                  document.downloadCount > 0 && (
                    <Text size="sm" tone="secondary">
                      {plural(document.downloadCount, 'download')} this month
                    </Text>
                  )
                }
              >
                <DocumentDownload document={document} />
                {canEdit && (
                  <Menu label={`More for ${document.title}`}>
                    <MenuItem icon={Pencil} onSelect={() => setEditing(document)}>
                      Edit details
                    </MenuItem>
                    <MenuItem icon={Trash2} destructive onSelect={() => setDeleting(document)}>
                      Delete
                    </MenuItem>
                  </Menu>
                )}
              </DocumentRow>
            ))}
          </DocumentRows>
        )}
      </PagedView>

      {editing && (
        <Dialog
          size="lg"
          title="Edit details"
          description="The file itself stays as it is."
          onClose={() => setEditing(undefined)}
        >
          <DocumentForm
            initial={editing}
            submitLabel="Save Changes"
            onSubmit={(_, changes) => save(editing, changes)}
            onCancel={() => setEditing(undefined)}
          />
        </Dialog>
      )}
      {deleting && (
        <ConfirmDialog
          destructive
          title="Delete this document?"
          description={
            <>
              <bdi>{deleting.title}</bdi> leaves your profile for good. A buyer whose completed
              assessment cites it keeps their copy.
            </>
          }
          confirmLabel="Delete"
          onConfirm={() => confirmDelete(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Stack>
  );
}
