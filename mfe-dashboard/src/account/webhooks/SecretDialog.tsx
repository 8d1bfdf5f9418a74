import { Dialog } from '@attestry/ui';
import { ShownOnce } from '../ShownOnce';

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  return (
    <Dialog
      title="Signing secret"
      description="Your receiver checks each delivery with it, using any Standard Webhooks library."
      onClose={onClose}
    >
      <ShownOnce kind="Secret" value={secret} onClose={onClose} />
    </Dialog>
  );
}
