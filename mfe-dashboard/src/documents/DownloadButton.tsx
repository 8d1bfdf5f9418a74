import { Button, download, errorMessage, useShell } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';

export function DownloadButton({ document }: { document: { id: string; title: string } }) {
  const { toast } = useShell();
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      download('GET /api/documents/:documentId/download', { params: { documentId: document.id } }),
    onSuccess: () => toast({ title: 'Download Started' }),
    onError: (error) =>
      toast({
        title: 'Download Failed',
        description: errorMessage(error, 'Unable to download document. Please try again.'),
        variant: 'destructive',
      }),
  });

  return (
    <Button
      size="sm"
      icon={Download}
      busy={isPending}
      aria-label={`Download ${document.title}`}
      onClick={() => mutate()}
    >
      Download
    </Button>
  );
}
