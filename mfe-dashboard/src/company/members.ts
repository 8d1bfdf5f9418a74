import { largestTeam, type TeamMember } from '@attestry/contracts/vendors';
import { cacheTag, taggedRead, useApiQuery } from '@attestry/ui';

export const membersTag = cacheTag();
const membersRead = taggedRead('GET /api/team/members', membersTag);

/** The whole team, which fits on one page. */
export const useMembers = (options?: { enabled: boolean; staleTime: number }) =>
  useApiQuery(membersRead, { query: { pageSize: largestTeam } }, options);

export const memberName = ({ name, email }: TeamMember) => name ?? email;
