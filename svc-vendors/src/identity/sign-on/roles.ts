import type { Role } from '@attestry/contracts';

export interface RoleRules {
  ownerGroups: string[];
  editorGroups: string[];
  viewerGroups: string[];
  defaultRole: 'viewer' | 'editor' | null;
}

/** If not, owners set roles in Team, and the default is only for newcomers. */
export const usesGroups = ({ ownerGroups, editorGroups, viewerGroups }: RoleRules) =>
  ownerGroups.length + editorGroups.length + viewerGroups.length > 0;

/** The highest role that these groups give. Null keeps the person out. */
export const roleFrom = (rules: RoleRules, groups: string[]): Role | null =>
  (['owner', 'editor', 'viewer'] as const).find((role) =>
    rules[`${role}Groups`].some((group) => groups.includes(group)),
  ) ?? rules.defaultRole;
