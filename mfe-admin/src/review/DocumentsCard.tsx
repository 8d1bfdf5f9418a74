import { DocumentDownload, DocumentRow, DocumentRows } from '@attestry/widgets';
import { Section, type ReviewProps } from './Section';

export function DocumentsCard({ vendor: { documents } }: ReviewProps) {
  if (documents.length === 0) return <Section title="Documents" description="None uploaded." />;

  return (
    <Section title="Documents">
      <DocumentRows>
        {documents.map((document) => (
          <DocumentRow key={document.id} document={document} showVisibility>
            <DocumentDownload document={document} />
          </DocumentRow>
        ))}
      </DocumentRows>
    </Section>
  );
}
