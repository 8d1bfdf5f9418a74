// What belongs to the person and not to a company: their address, password, second factor and mail.
import {
  Button,
  Card,
  Page,
  PageHeader,
  SectionHeader,
  Stack,
  Text,
  usePage,
  useSession,
} from '@attestry/ui';
import { SecondFactorCard, SignInsCard } from '@attestry/widgets';
import { useState } from 'react';
import { ItemList, ItemText } from '../../lists/ItemList';
import { ChangeEditCodeDialog } from './ChangeEditCodeDialog';
import { ChangeEmailDialog } from './ChangeEmailDialog';
import { MailCard } from './MailCard';

export default function SettingsPage() {
  usePage('Settings');
  const session = useSession();
  const email = session?.account.email ?? '';
  const [changing, setChanging] = useState<'email' | 'edit-code'>();
  const close = () => setChanging(undefined);

  return (
    <Page>
      <PageHeader
        title="Settings"
        description="Your own account, in every company that you belong to."
      />
      <Stack>
        <Card as="section">
          <SectionHeader
            title="Signing in"
            description="Each change needs a code that we email, and signs out your other devices."
          />
          <ItemList>
            <li>
              <ItemText>
                <Text strong>Email address</Text>
                <Text size="sm" tone="muted">
                  {email}
                </Text>
              </ItemText>
              <Button size="sm" onClick={() => setChanging('email')}>
                Change Email
              </Button>
            </li>
            <li>
              <ItemText>
                <Text strong>Edit code</Text>
                <Text size="sm" tone="muted">
                  {session?.lacksPassword
                    ? 'You have no password yet, and need none. Setting one revokes your API tokens.'
                    : 'Your password. Nobody can read it, not even an admin. Changing it revokes your API tokens.'}
                </Text>
              </ItemText>
              <Button size="sm" onClick={() => setChanging('edit-code')}>
                {session?.lacksPassword ? 'Set a Password' : 'Change Edit Code'}
              </Button>
            </li>
          </ItemList>
        </Card>
        <SecondFactorCard />
        <SignInsCard />
        <MailCard />
      </Stack>

      {changing === 'email' && <ChangeEmailDialog email={email} onClose={close} />}
      {changing === 'edit-code' && <ChangeEditCodeDialog email={email} onClose={close} />}
    </Page>
  );
}
