import { z } from 'zod';
import { defineEndpoints, roles } from '../endpoint';
import { emailAddress, id, pageQuery, requiredLine, success, timestamp } from '../fields';
import { newCredential } from './accounts';

/** Members and open invitations together, so that a team is always one page. */
export const largestTeam = 200;

const role = z.enum(roles, 'Please choose a role');
const token = requiredLine('Token', 100);

export const teamMember = z.object({
  /** The `memberId`, which is the person's account id. */
  id,
  email: z.string(),
  name: z.string().nullable(),
  role,
  /** Null unless the caller is an owner. */
  hasSecondFactor: z.boolean().nullable(),
  /** An admin has disabled their account. */
  isDisabled: z.boolean().optional(),
  joinedAt: timestamp,
});
export type TeamMember = z.output<typeof teamMember>;

export const teamInvitationForm = z.object({ email: emailAddress(), role });

export const teamInvitation = z.object({
  id,
  email: z.string(),
  role,
  invitedAt: timestamp,
  expiresAt: timestamp,
  expired: z.boolean(),
  /** The mail server refused its mail, or has not taken it yet after a failure. */
  undelivered: z.boolean(),
  /** The `memberId` of its sender. It ends when they stop being an owner. */
  invitedBy: id,
});
export type TeamInvitation = z.output<typeof teamInvitation>;

export const newColleagueForm = z.object({
  firstName: requiredLine('First name', 50),
  lastName: requiredLine('Last name', 60),
  password: newCredential('Password'),
});

const teamPolicy = z.object({ requireSecondFactor: z.boolean() });
const joined = success.extend({ vendorId: id, uniqueId: id });

export const teamEndpoints = defineEndpoints({
  'GET /api/team/members': {
    summary: "List the members of the caller's company, longest-standing first",
    access: 'viewer',
    query: pageQuery,
    output: teamMember,
    paged: true,
  },
  'PATCH /api/team/members/:memberId': {
    summary: "Change a member's role. A company keeps at least one owner",
    access: 'owner',
    about: { id: 'params.memberId', keeps: ['role'] },
    body: z.object({ role }),
    example: { role: 'editor' },
    output: success,
  },
  'DELETE /api/team/members/:memberId': {
    summary: 'Remove a member, which ends their access and their API tokens at once',
    access: 'owner',
    about: { id: 'params.memberId' },
    output: success,
  },
  'POST /api/team/leave': {
    summary: 'Leave the company. Its last owner cannot',
    access: 'viewer',
    tokens: false,
    output: success,
  },
  'GET /api/team/invitations': {
    summary: 'List the invitations that nobody has accepted yet',
    access: 'owner',
    query: pageQuery,
    output: teamInvitation,
    paged: true,
  },
  'POST /api/team/invitations': {
    summary:
      'Invite a colleague. Inviting an address again replaces its link. Honours `Idempotency-Key`',
    access: 'owner',
    about: { id: 'reply.id', name: ['reply.email', 'body.email'], keeps: ['role'] },
    body: teamInvitationForm,
    example: { email: 'alex@example.test', role: 'editor' },
    output: teamInvitation,
    status: 201,
  },
  'DELETE /api/team/invitations/:teamInvitationId': {
    summary: "Withdraw a colleague's invitation",
    access: 'owner',
    about: { id: 'params.teamInvitationId' },
    output: success,
  },
  'GET /api/team/join/:teamToken': {
    summary: 'Tell the holder of a mailed link who invites them, and to what',
    access: 'public',
    output: z.object({
      companyName: z.string(),
      invitedBy: z.string(),
      email: z.string(),
      role,
      hasAccount: z.boolean(),
      requireSecondFactor: z.boolean(),
    }),
  },
  'POST /api/team/join': {
    summary: 'Accept an invitation to the team, as the account that it was sent to',
    access: 'account',
    body: z.object({ token }),
    example: { token: 'from-the-mailed-link' },
    output: joined,
  },
  'POST /api/team/join/sign-up': {
    summary: 'Accept an invitation to the team, with a new account for its address, and sign in',
    access: 'public',
    body: newColleagueForm.extend({ token }),
    example: {
      token: 'from-the-mailed-link',
      firstName: 'Alex',
      lastName: 'Roe',
      password: 'Nine tall herons at 6!',
    },
    output: joined,
  },
  'GET /api/team/policy': {
    summary: 'Tell whether the company requires a second factor',
    access: 'viewer',
    output: teamPolicy,
  },
  'PUT /api/team/policy': {
    summary: 'Set whether the company requires a second factor. The caller must have one first',
    access: 'owner',
    about: { keeps: ['requireSecondFactor'] },
    body: teamPolicy,
    example: { requireSecondFactor: false },
    output: teamPolicy,
  },
});
