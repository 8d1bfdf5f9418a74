import { writeTime } from '@attestry/contracts';
import { mailAndBell, type EventsAbout, type Messages } from './message';

const named = (companyName: string) => companyName || 'Your company';

const dataPage = (uniqueId: string, byAdmin?: boolean) => ({
  label: byAdmin ? 'Export the data' : 'Export the data, or undo',
  path: `/dashboard/${uniqueId}/data`,
});

const untilThen = (byAdmin?: boolean) => [
  byAdmin
    ? 'Until then an owner can export its data. Only an admin can undo this.'
    : 'Until then an owner can export its data, or undo the request.',
  'Your account is deleted with it, unless you belong to another company.',
];

export const privacyMessages: Messages<EventsAbout<'company'>> = {
  'company.deletion-requested': ({ vendorId, uniqueId, companyName, by, purgeAt, adminReason }) => [
    {
      ...mailAndBell({ membersOf: vendorId }),
      subject: `${named(companyName)} will be deleted from Attestry`,
      hostedSubject: (host) => `${named(companyName)} will be deleted from the site of ${host}`,
      summary: `${by} asked for this. Its profile is unlisted, and its data will be deleted on ${writeTime(purgeAt)}.`,
      ...(adminReason && { quote: { label: 'Their reason', text: adminReason } }),
      details: untilThen(!!adminReason),
      action: dataPage(uniqueId, !!adminReason),
    },
  ],

  'company.deletion-near': ({ vendorId, uniqueId, companyName, purgeAt, byAdmin }) => [
    {
      ...mailAndBell({ membersOf: vendorId, atLeast: 'owner' }),
      subject: `Last day to keep ${companyName || 'your company'} on Attestry`,
      hostedSubject: (host) =>
        `Last day to keep ${companyName || 'your company'} on the site of ${host}`,
      summary: `Its data will be deleted for good on ${writeTime(purgeAt)}.`,
      details: untilThen(byAdmin),
      action: dataPage(uniqueId, byAdmin),
    },
  ],

  'company.deletion-undone': ({ vendorId, uniqueId, companyName, by }) => [
    {
      ...mailAndBell({ membersOf: vendorId }),
      subject: `${named(companyName)} will not be deleted`,
      summary: `${by} undid the request. Nothing was removed.`,
      action: { label: 'Open the dashboard', path: `/dashboard/${uniqueId}` },
    },
  ],

  // The rest ring no bell, since a notification would keep the company's name.
  'company.purged': ({ companyName, members }) =>
    members.map(({ email, accountDeleted }) => ({
      mail: { address: email },
      subject: `${named(companyName)} has been deleted from Attestry`,
      hostedSubject: (host) => `${named(companyName)} has been deleted from the site of ${host}`,
      summary: accountDeleted
        ? 'Your account has been deleted with it.'
        : 'Your account stays, since you use it for more than this company.',
      details: ['Buyers keep the assessments that were completed for them, with their evidence.'],
      action: { label: 'Read what is kept', path: '/privacy' },
    })),

  'company.assessment-withdrawn': ({
    requestorCompanyName,
    targetVendorId,
    targetContactEmail,
  }) => [
    {
      mail: targetContactEmail
        ? { address: targetContactEmail }
        : { membersOf: targetVendorId ?? '', atLeast: 'editor' },
      subject: `${requestorCompanyName || 'A company'} no longer needs your answers`,
      summary:
        'It has deleted its account. Its security assessment has gone too, with any answers and files that you had added to it.',
    },
  ],

  'company.assessments-erased': () => [],
};
