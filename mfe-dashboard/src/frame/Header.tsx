import { Badge, Button, ButtonLink, Logo, media, useShell } from '@attestry/ui';
import { Eye, LogOut, Settings } from 'lucide-react';
import { styled } from 'styled-components';
import { useCompany } from '../company/useCompany';
import { docked } from '../window/edges';
import { Drawer } from './Drawer';
import { FinderButton } from './finder/FinderButton';
import { Bar, Folded } from './layout';
import { NotificationBell } from './notifications/NotificationBell';

const Room = styled.div`
  height: var(--bar-height);

  > ${Bar} {
    ${docked}
  }
`;

/** On a phone the icon stands alone, and the word stays for screen readers. */
const Word = styled.span`
  ${media.phone} {
    width: 0;
    margin-left: -6px;
    overflow: hidden;
    white-space: nowrap;
  }
`;

export function Header() {
  const { dashboardPath, canEdit } = useCompany();
  const { signOut } = useShell();

  return (
    <Room data-print="hide">
      <Bar>
        <Folded>
          <Drawer />
          <Logo />
        </Folded>
        <FinderButton />
        {!canEdit && (
          <Badge icon={Eye} title="You are a viewer. An owner can change your role.">
            <Word>View only</Word>
          </Badge>
        )}
        <NotificationBell />
        <ButtonLink variant="ghost" icon={Settings} href={`${dashboardPath}/settings`}>
          <Word>Settings</Word>
        </ButtonLink>
        <Button variant="ghost" icon={LogOut} onClick={signOut}>
          <Word>Logout</Word>
        </Button>
      </Bar>
    </Room>
  );
}
