import {
  Archive,
  Briefcase,
  Building2,
  ClipboardCheck,
  FileCheck,
  FileSpreadsheet,
  FileText,
  Gauge,
  Globe,
  Handshake,
  House,
  KeyRound,
  LibraryBig,
  ListChecks,
  ScrollText,
  Search,
  ShieldCheck,
  Siren,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import { useCompany } from '../company/useCompany';

const Nav = styled.nav`
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
  padding: var(--space-3);
  overflow-y: auto;

  ul {
    display: grid;
    gap: 2px;
  }

  ul ul {
    margin: 2px 0 0 17px;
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
  min-height: 34px;
  padding: 0 var(--space-1) 0 10px;
  border-radius: var(--radius);
  color: var(--text-secondary);
  font-weight: 500;
  text-decoration: none;
`;

const Parent = styled.span`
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

interface ItemProps {
  href: string;
  icon: LucideIcon;
  /** Whether it is the open pane, where that is not "at or below `href`". */
  current?: boolean;
  children: string;
}

function Item({ href, icon: Icon, current, children }: ItemProps) {
  const [path] = useLocation();
  const isCurrent = current ?? `${path}/`.startsWith(`${href}/`);
  return (
    <li>
      <ItemLink href={href} aria-current={isCurrent ? 'page' : undefined}>
        <Icon />
        {children}
      </ItemLink>
    </li>
  );
}

export function Navigation() {
  const { dashboardPath: home, role } = useCompany();
  const [path] = useLocation();
  const inProfile = [`${home}/profile`, `${home}/complete-profile`].includes(path);

  return (
    <Nav aria-label="Dashboard">
      <Group name="Home">
        <Item href={home} icon={House} current={path === home}>
          Home
        </Item>
      </Group>
      <Group name="Workflows">
        <li>
          <Parent>
            <ShieldCheck />
            Cyber Due Diligence
          </Parent>
          <ul>
            <Item href={`${home}/risk`} icon={Gauge}>
              Cyber Risk Dashboard
            </Item>
            <Item href="/risk-assessment" icon={ClipboardCheck}>
              Risk Assessments
            </Item>
            <Item href={`${home}/questionnaires`} icon={ListChecks}>
              Questionnaires
            </Item>
            <Item href={`${home}/campaigns`} icon={Siren}>
              Campaigns
            </Item>
          </ul>
        </li>
      </Group>
      <Group name="Trust Centre">
        <Item href={`${home}/portfolio`} icon={Briefcase}>
          My Portfolio
        </Item>
        <Item href={`${home}/profile`} icon={Building2} current={inProfile}>
          My Profile
        </Item>
        <Item href={`${home}/trust-page`} icon={Globe}>
          Trust Page
        </Item>
        <Item href={`${home}/documents`} icon={FileText}>
          Documents
        </Item>
        <Item href={`${home}/evidence`} icon={FileCheck}>
          Evidence
        </Item>
        <Item href={`${home}/customer-questionnaires`} icon={FileSpreadsheet}>
          Customer Files
        </Item>
        <Item href={`${home}/library`} icon={LibraryBig}>
          Answer Library
        </Item>
        <Item href={`${home}/partners`} icon={Handshake}>
          Partners
        </Item>
      </Group>
      <Group name="Company">
        <Item href={`${home}/team`} icon={Users}>
          Team
        </Item>
        <Item href={`${home}/api-tokens`} icon={KeyRound}>
          API Tokens
        </Item>
        {role === 'owner' && (
          <>
            <Item href={`${home}/audit-log`} icon={ScrollText}>
              Audit Log
            </Item>
            <Item href={`${home}/data`} icon={Archive}>
              Export and Deletion
            </Item>
          </>
        )}
      </Group>
      <ul>
        <Item href="/search" icon={Search}>
          Search Companies
        </Item>
      </ul>
    </Nav>
  );
}
