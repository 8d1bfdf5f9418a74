import { Actions, Button, CopyButton, Dialog, Form, LeaveGuard, Notice } from '@attestry/ui';
import { Secret } from '@attestry/widgets';

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }) {
  return (
    <Dialog
      title="Signing secret"
      description="Your receiver checks each delivery with it, using any Standard Webhooks library."
      onClose={onClose}
    >
      {/* A form, so that a stray click beside the dialog does not close it. */}
      <Form>
        <Notice tone="warning" title="Copy this secret now">
          It is not shown again. Keep it as you would a password.
        </Notice>
        <Secret>{secret}</Secret>
        <Actions>
          <CopyButton autoFocus text={secret}>
            Copy Secret
          </CopyButton>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </Actions>
        <LeaveGuard when title="Have you copied the secret?" description="It is not shown again." />
      </Form>
    </Dialog>
  );
}
