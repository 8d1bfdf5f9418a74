import type { Webhook } from '@attestry/contracts/notify';
import { api, Button, ConfirmDialog, Menu, MenuItem, useInvalidate, useShell } from '@attestry/ui';
import { KeyRound, Pencil, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useLeadOn } from '../../navigation/useLeadOn';
import { webhooksTag } from './cache';
import { toastFor } from './looks';
import { SecretDialog } from './SecretDialog';
import { useRefreshAndFail, useWebhookAction } from './useWebhookAction';
import { WebhookDialog } from './WebhookDialog';

export function WebhookActions({ webhook, listPath }: { webhook: Webhook; listPath: string }) {
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const invalidate = useInvalidate();
  const refreshAndFail = useRefreshAndFail();
  const [dialog, setDialog] = useState<'edit' | 'secret' | 'delete'>();
  const [secret, setSecret] = useState<string | null>(null);
  const close = () => setDialog(undefined);
  const params = { webhookId: webhook.id };

  const test = useWebhookAction('Could not send a test', async () =>
    toast(toastFor(await api('POST /api/webhooks/:webhookId/test', { params }))),
  );
  const toggle = useWebhookAction('Could not switch the webhook', () =>
    api('PATCH /api/webhooks/:webhookId', { params, body: { enabled: !webhook.enabled } }),
  );

  async function remove() {
    await api('DELETE /api/webhooks/:webhookId', { params }).catch(refreshAndFail);
    leadOn(listPath, { replace: true });
    await invalidate(webhooksTag);
    toast({ title: 'Webhook Deleted' });
  }

  return (
    <>
      <Button busy={toggle.isPending} onClick={() => toggle.mutate()}>
        {webhook.enabled ? 'Switch Off' : 'Switch On'}
      </Button>
      <Button variant="primary" icon={Send} busy={test.isPending} onClick={() => test.mutate()}>
        Send a Test
      </Button>
      <Menu label="More actions">
        <MenuItem icon={Pencil} onSelect={() => setDialog('edit')}>
          Edit
        </MenuItem>
        <MenuItem icon={KeyRound} onSelect={() => setDialog('secret')}>
          Replace the secret
        </MenuItem>
        <MenuItem destructive icon={Trash2} onSelect={() => setDialog('delete')}>
          Delete
        </MenuItem>
      </Menu>

      {dialog === 'edit' && <WebhookDialog webhook={webhook} onClose={close} />}
      {dialog === 'secret' && (
        <ConfirmDialog
          title="Replace the secret?"
          description="For a day, deliveries are signed with both secrets, so that your receiver can change over."
          confirmLabel="Replace Secret"
          onConfirm={() =>
            api('POST /api/webhooks/:webhookId/secret', { params }).then(
              (replaced) => setSecret(replaced.secret),
              refreshAndFail,
            )
          }
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          destructive
          title="Delete this webhook?"
          description="Its log goes with it, and what is still waiting is not delivered."
          confirmLabel="Delete Webhook"
          onConfirm={remove}
          onClose={close}
        />
      )}
      {secret && <SecretDialog secret={secret} onClose={() => setSecret(null)} />}
    </>
  );
}
