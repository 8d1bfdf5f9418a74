import { download, DownloadButton } from '@attestry/ui';

interface DocumentDownloadProps {
  document: { id: string; title: string };
  onFailure?: () => unknown;
}

export function DocumentDownload({ document: { id, title }, onFailure }: DocumentDownloadProps) {
  return (
    <DownloadButton
      aria-label={`Download ${title}`}
      save={() =>
        download('GET /api/documents/:documentId/download', { params: { documentId: id } })
      }
      onFailure={onFailure}
    >
      Download
    </DownloadButton>
  );
}
