import type { Session } from '@attestry/contracts/shell';
import { Button, ButtonLink, Stack, useShell } from '@attestry/ui';
import { UserRoundCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountPage } from './AccountPage';
import { homeOf } from './destination';

interface AlreadySignedInProps {
  session: Session;
  /** Where to lead them in place of their own home. */
  onwards?: { href: string; label: string };
  children?: ReactNode;
}

export function AlreadySignedIn({ session, onwards, children }: AlreadySignedInProps) {
  const { signOut } = useShell();
  const { href, label } = onwards ?? {
    href: homeOf(session),
    label: session.isAdmin ? 'Go to Admin' : 'Go to Dashboard',
  };

  return (
    <AccountPage
      icon={UserRoundCheck}
      title="You are already signed in"
      description={
        <>
          This browser is signed in as <strong>{session.account.email}</strong>. To create a profile
          for another company, sign out and use another address.
        </>
      }
    >
      {children}
      <Stack gap={2}>
        <ButtonLink href={href} variant="primary" size="lg">
          {label}
        </ButtonLink>
        <Button size="lg" onClick={signOut}>
          Sign Out
        </Button>
      </Stack>
    </AccountPage>
  );
}
