import { MessageSquareReply, ShieldCheck, type LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { Link } from 'wouter';
import { usePanes, type Pane } from './panes';

const Nav = styled.nav`
  display: flex;
  flex-direction: column;
  gap: clamp(6px, 8vh - 46px, 20px);
  padding: var(--space-2) var(--space-3);
  overflow-y: auto;

  ul {
    display: grid;
  }

  ul ul {
    margin-left: 17px;
    padding-left: var(--space-1);
    border-left: 1px solid var(--border);
  }

  > :last-child {
    margin-top: auto;
  }
`;

const GroupName = styled.p`
  padding: 0 10px var(--space-1);
  color: var(--text-muted);
  font-size: 0.6875rem;
  font-weight: 560;
  letter-spacing: 0.06em;
  text-transform: uppercase;
`;

const line = css`
  display: flex;
  align-items: center;
  gap: 10px;
  /* Sixteen lines fit a window that is 660 px tall. */
  min-height: clamp(27px, 4.1vh, 36px);
  padding: 0 var(--space-1) 0 10px;
  border-radius: var(--radius);
  color: var(--text-secondary);
  font-weight: 500;
  text-decoration: none;
`;

const ParentLine = styled.span`
  ${line}
`;

const ItemLink = styled(Link)`
  ${line}
  outline-offset: -2px;

  &:hover {
    background: var(--surface-muted);
    color: var(--text);
  }

  &[aria-current] {
    background: var(--brand-soft);
    color: var(--brand-text);
  }
`;

function Group({ name, children }: { name: string; children: ReactNode }) {
  const id = useId();
  return (
    <div>
      <GroupName id={id}>{name}</GroupName>
      <ul aria-labelledby={id}>{children}</ul>
    </div>
  );
}

const linksTo = (panes: Pane[]) =>
  panes.map(({ href, label, icon: Icon, isOpen }) => (
    <li key={href}>
      <ItemLink href={href} aria-current={isOpen ? 'page' : undefined}>
        <Icon />
        {label}
      </ItemLink>
    </li>
  ));

function Parent({ name, icon: Icon, panes }: { name: string; icon: LucideIcon; panes: Pane[] }) {
  return (
    <li>
      <ParentLine>
        <Icon />
        {name}
      </ParentLine>
      <ul aria-label={name}>{linksTo(panes)}</ul>
    </li>
  );
}

export function Navigation() {
  const panes = usePanes();
  return (
    <Nav aria-label="Dashboard">
      <Group name="Home">{linksTo(panes.home)}</Group>
      <Group name="Workflows">
        <Parent name="Cyber Due Diligence" icon={ShieldCheck} panes={panes.dueDiligence} />
        <Parent name="Answering Customers" icon={MessageSquareReply} panes={panes.answering} />
      </Group>
      <Group name="Trust Centre">{linksTo(panes.trustCentre)}</Group>
      <ul>{linksTo(panes.directory)}</ul>
    </Nav>
  );
}
