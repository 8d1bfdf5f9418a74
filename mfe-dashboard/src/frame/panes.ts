// Every pane that has a name of its own, for the sidebar, the bar of settings and the finder.
import {
  Archive,
  Briefcase,
  Building2,
  ClipboardCheck,
  FileCheck,
  FileSpreadsheet,
  FileText,
  Fingerprint,
  Gauge,
  Globe,
  Handshake,
  House,
  KeyRound,
  LibraryBig,
  ListChecks,
  ScrollText,
  Search,
  Siren,
  UserRound,
  Users,
  Webhook,
  type LucideIcon,
} from 'lucide-react';
import { useLocation } from 'wouter';
import { useCompany } from '../company/useCompany';

export interface Pane {
  label: string;
  icon: LucideIcon;
  href: string;
  /** Other words that someone may look for it by. */
  words: string;
  isOpen: boolean;
}

export function usePanes() {
  const { dashboardPath, role, isHost, isGuest } = useCompany();
  const [path] = useLocation();

  function pane(label: string, icon: LucideIcon, at: string, words = ''): Pane {
    const href = at.startsWith('/') ? at : `${dashboardPath}/${at}`;
    return { label, icon, href, words, isOpen: `${path}/`.startsWith(`${href}/`) };
  }
  const forOwners = (...panes: Pane[]) => (role === 'owner' ? panes : []);
  const notForGuests = (...panes: Pane[]) => (isGuest ? [] : panes);
  const profile = pane('My Profile', Building2, 'profile', 'listing company');

  return {
    home: [{ ...pane('Home', House, dashboardPath), isOpen: path === dashboardPath }],
    dueDiligence: [
      ...notForGuests(pane('Cyber Risk Dashboard', Gauge, 'risk', 'score')),
      pane('Risk Assessments', ClipboardCheck, '/risk-assessment', 'sent received'),
      ...notForGuests(
        pane('Questionnaires', ListChecks, 'questionnaires', 'templates'),
        pane('Campaigns', Siren, 'campaigns', 'urgent vulnerability cve'),
      ),
    ],
    answering: [
      pane('Customer Files', FileSpreadsheet, 'customer-questionnaires', 'spreadsheets'),
      pane('Answer Library', LibraryBig, 'library'),
      pane('Evidence', FileCheck, 'evidence'),
    ],
    trustCentre: [
      ...notForGuests(pane('My Portfolio', Briefcase, 'portfolio', 'suppliers vendors register')),
      { ...profile, isOpen: profile.isOpen || path === `${dashboardPath}/complete-profile` },
      ...notForGuests(pane('Trust Page', Globe, 'trust-page', 'logo updates subscribers')),
      pane('Documents', FileText, 'documents', 'nda requests shares'),
      pane('Partners', Handshake, 'partners', 'subprocessors'),
    ],
    directory: isHost || isGuest ? [] : [pane('Search Companies', Search, '/search', 'directory')],
    settings: [
      pane('Account', UserRound, 'settings', 'settings password email mail digest two-factor'),
      pane('Team', Users, 'team', 'members colleagues invite roles'),
      pane('API Tokens', KeyRound, 'api-tokens'),
      ...forOwners(
        pane('Single Sign-On', Fingerprint, 'sign-on', 'sso oidc entra google okta'),
        pane('Webhooks', Webhook, 'webhooks', 'slack teams events'),
        pane('Audit Log', ScrollText, 'audit-log'),
        pane('Export and Deletion', Archive, 'data', 'delete'),
      ),
    ],
  };
}
