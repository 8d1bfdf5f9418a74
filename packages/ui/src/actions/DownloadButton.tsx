import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { errorMessage } from '../api/ApiError';
import { useShell } from '../page/shell';
import { Button, type ButtonProps } from './Button';

interface DownloadButtonProps extends ButtonProps {
  save: () => Promise<void>;
  /** What a person should know of the file, once it has come. */
  note?: string;
  onFailure?: () => unknown;
}

/** Is busy while `save` runs, then says how it went. */
export function DownloadButton({ save, note, onFailure, ...button }: DownloadButtonProps) {
  const { toast } = useShell();
  const { mutate, isPending } = useMutation({
    mutationFn: save,
    onSuccess: () => toast({ title: 'Download Started', ...(note && { description: note }) }),
    onError(error) {
      const description = errorMessage(error, 'Unable to download document. Please try again.');
      toast({ title: 'Download Failed', description, variant: 'destructive' });
      return onFailure?.();
    },
  });

  return <Button size="sm" icon={Download} busy={isPending} onClick={() => mutate()} {...button} />;
}
