import type { SignOnSetup } from '@attestry/contracts/vendors';
import {
  api,
  Button,
  Card,
  ConfirmDialog,
  Facts,
  SectionHeader,
  useInvalidate,
} from '@attestry/ui';
import { useState } from 'react';
import { roleLooks } from '../team/roles';
import { signOnTag } from './cache';
import { ProviderDialog } from './ProviderDialog';
import { ToCopy } from './ToCopy';

export function ProviderCard(setup: SignOnSetup) {
  const { provider, mode, redirectUri } = setup;
  const invalidate = useInvalidate();
  const [open, setOpen] = useState<'edit' | 'remove'>();
  const close = () => setOpen(undefined);

  return (
    <Card as="section">
      <SectionHeader
        title="2. Connect your provider"
        description="Register a web application there with this redirect URI, and enter what it gives you."
        actions={
          <>
            {provider && mode === 'off' && (
              <Button size="sm" variant="ghost" onClick={() => setOpen('remove')}>
                Disconnect
              </Button>
            )}
            <Button size="sm" onClick={() => setOpen('edit')}>
              {provider ? 'Edit Provider' : 'Connect Provider'}
            </Button>
          </>
        }
      />
      <ToCopy label="Redirect URI" value={redirectUri} />
      {provider && (
        <Facts
          facts={[
            { label: 'Issuer', value: provider.issuer, wide: true },
            { label: 'Client ID', value: provider.clientId },
            { label: 'Owner groups', value: provider.ownerGroups.join(', ') },
            { label: 'Editor groups', value: provider.editorGroups.join(', ') },
            { label: 'Viewer groups', value: provider.viewerGroups.join(', ') },
            {
              label: 'Everyone else',
              value: provider.defaultRole ? roleLooks[provider.defaultRole].label : 'Kept out',
            },
          ]}
        />
      )}
      {open === 'edit' && <ProviderDialog {...setup} onClose={close} />}
      <ConfirmDialog
        destructive
        open={open === 'remove'}
        title="Disconnect this provider?"
        description="Its secret and its groups are forgotten. Members stay, and sign in with a password or a mailed code."
        confirmLabel="Disconnect"
        onConfirm={() => api('DELETE /api/sign-on/provider').finally(() => invalidate(signOnTag))}
        onClose={close}
      />
    </Card>
  );
}
