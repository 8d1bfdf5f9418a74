import { continuePath } from '@attestry/contracts';
import { mailAndBell, person, type EventsAbout, type Messages } from './message';

const requester = (request: { requesterName: string; requesterEmail: string }) =>
  `${request.requesterName} (${request.requesterEmail})`;

const profile = (uniqueId: string) => ({ label: 'See the profile', path: `/profile/${uniqueId}` });

export const editRequestMessages: Messages<EventsAbout<'edit-request'>> = {
  'edit-request.submitted': (request) => [
    {
      ...mailAndBell('admins'),
      subject: `Edit request for ${request.companyName}`,
      summary: `${requester(request)} asks to edit the profile of ${request.companyName}.`,
      action: { label: 'Review the request', path: '/admin?tab=edit-requests' },
    },
  ],

  'edit-request.approved': (request) => [
    {
      ...mailAndBell({ membersOf: request.vendorId, atLeast: 'owner' }),
      subject: `${request.requesterName} asks to edit ${request.companyName}`,
      summary: `${requester(request)} becomes an editor of ${request.companyName} if you confirm.`,
      details: [
        'Confirm only if you know this person. If you do not answer within 14 days, an admin may ' +
          "hand the profile over to a requester who has proved an address at your company's domain.",
      ],
      action: { label: 'Confirm or decline', path: `/dashboard/${request.uniqueId}/team` },
    },
    {
      ...person(request.requesterEmail),
      subject: `Your request to edit ${request.companyName} has gone to its owner`,
      summary: 'An admin approved your request. You become an editor once the owner confirms it.',
      action: profile(request.uniqueId),
    },
  ],

  'edit-request.rejected': ({ requesterEmail, companyName, uniqueId }) => [
    {
      ...person(requesterEmail),
      subject: `Your request to edit ${companyName} was declined`,
      summary: `You have not been given edit access to ${companyName}.`,
      action: profile(uniqueId),
    },
  ],

  'edit-request.withdrawn': (request) => [
    {
      ...person(request.requesterEmail),
      subject: `Your edit access to ${request.companyName} was withdrawn`,
      summary:
        'An admin has taken back the access that your request gave, and will review it again.',
      action: profile(request.uniqueId),
    },
    {
      ...mailAndBell({ membersOf: request.vendorId, atLeast: 'owner' }),
      subject: `${request.requesterName} can no longer edit ${request.companyName}`,
      summary: `An admin has taken back the access that you confirmed for ${requester(request)}.`,
      action: { label: 'See the team', path: `/dashboard/${request.uniqueId}/team` },
    },
  ],

  'edit-request.granted': (request) => {
    const { requesterEmail, companyName, hasAccount } = request;
    const role = request.role === 'owner' ? 'the owner' : 'an editor';
    const dashboard = { label: 'Open the dashboard', path: `/dashboard/${request.uniqueId}` };
    return [
      {
        ...person(requesterEmail),
        subject: `${hasAccount ? 'You can now' : 'Confirm your address to'} edit ${companyName}`,
        summary: hasAccount
          ? `You are now ${role} of ${companyName}.`
          : `Confirm this address with a code within 7 days to become ${role} of ${companyName}.`,
        action: hasAccount
          ? dashboard
          : {
              label: 'Continue',
              path: continuePath({
                next: dashboard.path,
                email: requesterEmail,
                name: request.requesterName,
              }),
            },
      },
      {
        ...mailAndBell({ membersOf: request.vendorId, atLeast: 'editor' }),
        subject: `${request.requesterName} ${hasAccount ? 'is now' : 'is invited to be'} ${role} of ${companyName}`,
        summary: `${requester(request)} can ${hasAccount ? 'now' : 'confirm their address within 7 days to'} change the profile of ${companyName}.`,
        action: dashboard,
      },
      ...(request.formerOwnerEmails ?? []).map((address) => ({
        mail: { address },
        subject: `${companyName} has a new owner`,
        summary: `An admin has handed ${companyName} over to ${requester(request)}, whose request went unanswered for 14 days. You no longer have access to it.`,
        details: ['If this is wrong, contact the people who run this site.'],
      })),
    ];
  },
};
