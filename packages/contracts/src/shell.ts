import type { Role } from './endpoint';

/** Raised only for a change that a slice built against the previous number would not survive. */
export const shellApiVersion = 1;

export const sliceNames = ['public', 'onboarding', 'dashboard', 'admin'] as const;
export type SliceName = (typeof sliceNames)[number];
export type FrontEndName = 'shell' | SliceName;
export const frontEndNames: readonly FrontEndName[] = ['shell', ...sliceNames];

/** Also the name of its package and its image. */
export const frontEndFolder = (name: FrontEndName) => (name === 'shell' ? name : `mfe-${name}`);

const slicesByFirstSegment = new Map<string, SliceName>([
  ['', 'public'],
  ['search', 'public'],
  ['compare', 'public'],
  ['profile', 'public'],
  ['privacy', 'public'],
  ['create', 'onboarding'],
  ['signin', 'onboarding'],
  ['continue', 'onboarding'],
  ['signup', 'onboarding'],
  ['confirm-email', 'onboarding'],
  ['recover', 'onboarding'],
  ['join', 'onboarding'],
  ['dashboard', 'dashboard'],
  ['risk-assessment', 'dashboard'],
  ['assessment', 'dashboard'],
  ['campaign', 'dashboard'],
  ['admin', 'admin'],
]);

/** The slice that owns a page. The shell mounts it, and the gateway preloads it. */
export const sliceForPath = (path: string): SliceName | undefined =>
  slicesByFirstSegment.get(path.split('/')[1] ?? '');

/** The scripts of the page at this address, by the fullest name that the release has for it. */
export function scriptsOfPage({ preloadByPage = {} }: Release, path: string): string[] {
  const [, first = '', ...rest] = path.split('/');
  // A dashboard's second segment is its company, and the pane comes after it.
  const [pane, record] = first === 'dashboard' ? rest.slice(1) : [undefined, rest[0]];
  const list = pane ? `${first}-${pane}` : first;
  const names = [...(record ? [`${list}-one`] : []), list, first];
  return preloadByPage[names.find((name) => Object.hasOwn(preloadByPage, name)) ?? first] ?? [];
}

/** Where the gateway serves a front end's files. */
export const assetBase = (name: FrontEndName) => `/assets/${name}/`;

export const releasePointer = 'release.json';

/** Beside the pointer, under a name that is never served. */
export const firstContentScript = '.first-content.mjs';

/** The small pointer at a front end's current immutable files. */
export interface Release {
  name: FrontEndName;
  version: string;
  shellApiVersion: number;
  /** The shell's script or a slice's remote entry, relative to `assetBase`, as are the rest. */
  entry: string;
  /** Scripts that every page of this front end needs. */
  preload: string[];
  /** More scripts, needed by pages whose path has this first segment ('' is the landing page). */
  preloadByPage?: Record<string, string[]>;
  /** Every file of this release, for the gateway to keep. */
  files?: string[];
  /** Its server answers `POST /first-content`. A shell that does also knows to clear that away. */
  rendersFirstContent?: boolean;
  /** The shell alone has these. */
  styles?: string[];
  fonts?: string[];
  icon?: string;
}

export interface Session {
  account: { id: string; email: string; name: string | null };
  isAdmin: boolean;
  /** The company the person is acting for. An admin may have none. */
  vendor: {
    id: string;
    uniqueId: string;
    companyName: string;
    role: Role;
    /** Set while a request to delete it can be undone. */
    deletionAt?: string;
    /** An admin made that request, and only an admin can undo it. */
    deletionByAdmin?: boolean;
  } | null;
  /** Set until the account has a second factor. Meanwhile `vendor` or `isAdmin` is withheld. */
  secondFactorRequiredBy?: 'company' | 'operator';
  /** The account has no password yet. */
  lacksPassword?: boolean;
  /** Whose provider made this sign-in. A company's opens that company and nothing else. */
  signedOnWith?: 'company' | 'installation';
  /** What is withheld because this sign-in did not come through its provider. */
  signOnRequired?: { admin?: boolean; company?: { id: string; companyName: string } };
}

/** The company that a closed installation belongs to. */
export interface HostCompany {
  id: string;
  uniqueId: string;
  name: string;
  logoId: string | null;
  /** Its trust page is public, and is the installation's first page. */
  isPublished: boolean;
}

/** The first segments of the pages that a closed installation does not have. */
export const openInstallationPages = ['search', 'compare', 'create', 'signup', 'confirm-email'];

/** Set by the operator; a page leaves out whatever is unset. */
export interface SiteSettings {
  operatorName?: string;
  supportEmail?: string;
  contactEmail?: string;
  socialUrl?: string;
  /** `YYYY-MM-DD` */
  privacyUpdated?: string;
  /** Set on a closed installation. */
  host?: HostCompany;
}

/** A read that the gateway has already made for the page. */
export interface EarlyReply {
  route: string;
  params: Record<string, string>;
  /** Set for a read that has no `params`. */
  query?: Record<string, string | number>;
  reply: unknown;
}

/** How many results the landing page's search shows at once. */
export const landingPageSize = 4;

/** Asks a front end how its part of a page looks to a visitor. */
export interface FirstContentRequest {
  path: string;
  /** The part of the address's query that the page shows, without `?`. */
  search?: string;
  replies: EarlyReply[];
  host?: HostCompany;
}

/** Shown until the scripts have arrived. Both are empty for a page that has none. */
export interface FirstContent {
  html: string;
  css: string;
  /** Its links and forms work without scripts, and its other controls are inert. If unset, all of it is made inert. */
  isUsable?: boolean;
}

/** Of the element that holds a front end's first content. */
export const firstContentId = (part: 'shell' | 'slice') => `first-${part}`;

/** JSON in the page's `<script id="boot">`, and the reply of `GET /boot.json`. */
export interface Boot {
  /** A slice whose server has not answered is missing. */
  slices: Partial<Record<SliceName, Release>>;
  session: Session | null;
  site: SiteSettings;
  replies?: EarlyReply[];
}

/** In session storage, the id of the company whose `/create` is unfinished in this tab. */
export const unfinishedWizardKey = 'attestry.unfinishedWizard';

export interface Toast {
  title: string;
  description?: string;
  variant?: 'default' | 'destructive';
  action?: { label: string; onClick: () => void };
}

/** All that the shell hands a slice. Members may be added; none is ever changed or removed. */
export interface ShellApi {
  version: number;
  site: SiteSettings;
  getSession: () => Session | null;
  /** Returns the function that stops listening. */
  onSessionChange: (listener: () => void) => () => void;
  /** Asks the server again, after a call that signed someone in or changed their details. */
  refreshSession: () => Promise<Session | null>;
  /** Ends the sign-in on the server, drops everything held for it, and goes to `/`. */
  signOut: () => Promise<void>;
  /**
   * Adds a check that can hold back `signOut` by resolving to false, and returns the function that
   * removes it. An older shell lacks it.
   */
  beforeSignOut?: (check: () => Promise<boolean>) => () => void;
  navigate: (to: string, options?: { replace?: boolean }) => void;
  toast: (toast: Toast) => void;
  /** What came with the page, for the first slice that asks. An older shell lacks it. */
  takeReplies?: () => EarlyReply[];
}
