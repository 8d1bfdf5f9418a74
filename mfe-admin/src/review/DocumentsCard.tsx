import { download } from '@attestry/ui';
import { DocumentRow, DocumentRows } from '@attestry/widgets';
import { DownloadButton } from '../lists/DownloadButton';
import { Section, type ReviewProps } from './Section';

export function DocumentsCard({ vendor: { documents } }: ReviewProps) {
  if (documents.length === 0) return <Section title="Documents" description="None uploaded." />;

  return (
    <Section title="Documents">
      <DocumentRows>
        {documents.map((document) => (
          <DocumentRow key={document.id} document={document} showVisibility>
            <DownloadButton
              aria-label={`Download ${document.title}`}
              save={() =>
                download('GET /api/documents/:documentId/download', {
                  params: { documentId: document.id },
                })
              }
            >
              Download
            </DownloadButton>
          </DocumentRow>
        ))}
      </DocumentRows>
    </Section>
  );
}
