import { Button, errorMessage, useShell, type ButtonProps } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';

export function DownloadButton({ save, ...button }: ButtonProps & { save: () => Promise<void> }) {
  const { toast } = useShell();
  const { mutate, isPending } = useMutation({
    mutationFn: save,
    onSuccess: () => toast({ title: 'Download Started' }),
    onError(error) {
      const description = errorMessage(error, 'Unable to download document. Please try again.');
      toast({ title: 'Download Failed', description, variant: 'destructive' });
    },
  });

  return <Button size="sm" icon={Download} busy={isPending} onClick={() => mutate()} {...button} />;
}
