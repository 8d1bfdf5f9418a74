import { buildUrl, type Role } from '@attestry/contracts';
import { mailAndBell, person, type EventsAbout, type Messages } from './message';

const asRole: Record<Role, string> = { owner: 'an owner', editor: 'an editor', viewer: 'a viewer' };

const abilities: Record<Role, string> = {
  owner: 'An owner can do everything, and manages the team.',
  editor: 'An editor can change the profile and its documents, and send and answer assessments.',
  viewer: 'A viewer can read the profile, its documents and its assessments, and change nothing.',
};

const named = (companyName: string) => companyName || 'an unnamed company';

const ownersOf = (vendorId: string) => mailAndBell({ membersOf: vendorId, atLeast: 'owner' });

const team = (uniqueId: string) => ({ label: 'See the team', path: `/dashboard/${uniqueId}/team` });

export const teamMessages: Messages<EventsAbout<'team'>> = {
  'team.invited': ({ email, by, companyName, role, token }) => [
    {
      mail: { address: email },
      subject: `${by} invites you to their team on Attestry`,
      hostedSubject: (host) => `${by} invites you to their team on the site of ${host}`,
      summary: `${by} invites you to join ${named(companyName)} as ${asRole[role]}.`,
      details: [abilities[role], 'The link works once, for 7 days. Do not pass it on.'],
      action: { label: 'Accept the invitation', path: buildUrl('GET /join', {}, { token }) },
      footnote: 'If you do not know the sender, you can ignore this email.',
    },
  ],

  'team.joined': ({ email, vendorId, uniqueId, companyName, role, bySignOn }) => [
    {
      ...ownersOf(vendorId),
      subject: `${email} has joined ${named(companyName)}`,
      summary: `${email} ${bySignOn ? 'came through single sign-on' : 'accepted the invitation'}, and is now ${asRole[role]}.`,
      action: team(uniqueId),
    },
  ],

  'team.role-changed': ({ email, by, vendorId, uniqueId, companyName, role, endedInvitations }) => [
    {
      ...person(email),
      subject: `You are now ${asRole[role]} of ${named(companyName)}`,
      summary: `${by} changed your role. ${abilities[role]}`,
      action: team(uniqueId),
    },
    {
      ...ownersOf(vendorId),
      subject: `${email} is now ${asRole[role]} of ${named(companyName)}`,
      summary: `${by} changed their role.${endedInvitations ? ' The invitations that they had sent have ended, so send again any that you still want.' : ''}`,
      action: team(uniqueId),
    },
  ],

  'team.member-removed': ({ email, by, vendorId, uniqueId, companyName }) => [
    {
      mail: { address: email },
      subject: `You are no longer a member of ${named(companyName)}`,
      summary: by === email ? 'You have left the team.' : `${by} removed you from the team.`,
      details: ['Your access and your API tokens for this company have ended. Your account stays.'],
    },
    {
      ...ownersOf(vendorId),
      subject: `${email} is no longer a member of ${named(companyName)}`,
      summary: by === email ? 'They have left the team.' : `${by} removed them from the team.`,
      action: team(uniqueId),
    },
  ],

  'team.policy-changed': ({ by, vendorId, uniqueId, companyName, requireSecondFactor }) => [
    {
      ...mailAndBell({ membersOf: vendorId }),
      subject: `A second factor is ${requireSecondFactor ? 'now' : 'no longer'} required at ${named(companyName)}`,
      summary: requireSecondFactor
        ? `${by} now requires every member to sign in with an authenticator app. If you have none, your access and your API tokens wait until you set one up.`
        : `${by} has made the second factor optional. If you have one, it stays on.`,
      action: { label: 'Open your settings', path: `/dashboard/${uniqueId}/settings` },
    },
  ],
};
