import { Badge, Button, ButtonLink, Logo, media, useShell } from '@attestry/ui';
import { Eye, LogOut, Settings } from 'lucide-react';
import { styled } from 'styled-components';
import { useCompany } from '../company/useCompany';
import { Drawer } from './Drawer';
import { FinderButton } from './finder/FinderButton';
import { withoutSidebar } from './layout';
import { NotificationBell } from './notifications/NotificationBell';

export const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: var(--layer-bar);
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: var(--space-1);
  height: var(--bar-height);
  padding-inline: var(--space-4);
  border-bottom: 1px solid var(--border);
  background: var(--surface);

  ${media.phone} {
    gap: 0;
    padding-inline: var(--space-2);
  }
`;

const Folded = styled.div`
  --logo-name-width: max(0px, 100vw - 310px);

  display: none;
  align-items: center;
  gap: var(--space-1);
  margin-right: auto;

  ${withoutSidebar} {
    display: flex;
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
    <Bar data-print="hide">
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
  );
}
