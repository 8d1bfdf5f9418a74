import type { FeedbackType } from '@attestry/contracts/catalog';
import { mailAndBell, type EventsAbout, type Messages } from './message';

const dashboard = (uniqueId: string) => ({
  label: 'Open your dashboard',
  path: `/dashboard/${uniqueId}`,
});

const feedbackKinds: Record<FeedbackType, string> = {
  'bug-report': 'a bug report',
  'feature-request': 'a feature request',
  'existing-feature': 'feedback on a feature',
  general: 'general feedback',
};

export const listingMessages: Messages<EventsAbout<'vendor' | 'feedback'>> = {
  'vendor.submitted': ({ vendorId, uniqueId, companyName }) => [
    {
      ...mailAndBell('admins'),
      subject: `${companyName} is waiting for review`,
      summary: `${companyName} has asked to be listed.`,
      action: { label: 'Review the profile', path: `/admin/vendors/${vendorId}` },
    },
    {
      mail: { membersOf: vendorId, atLeast: 'owner' },
      subject: `${companyName} is pending approval`,
      summary: `An admin will review the profile of ${companyName} before it becomes public.`,
      details: ['You can keep working on it meanwhile. We will write when it has been reviewed.'],
      action: dashboard(uniqueId),
    },
  ],

  'vendor.approved': ({ vendorId, uniqueId, companyName }) => [
    {
      ...mailAndBell({ membersOf: vendorId }),
      subject: `${companyName} is now listed`,
      summary: `The profile of ${companyName} was approved, and buyers can now find it.`,
      action: { label: 'See your public profile', path: `/profile/${uniqueId}` },
      bellPath: dashboard(uniqueId).path,
    },
  ],

  'vendor.delisted': ({ vendorId, uniqueId, companyName, reason }) => [
    {
      ...mailAndBell({ membersOf: vendorId }),
      subject: `${companyName} is no longer listed`,
      summary: `An admin has taken ${companyName} out of the directory, pending a new review.`,
      quote: { label: 'Reason', text: reason },
      details: ['Your answers and documents are kept.'],
      action: dashboard(uniqueId),
    },
  ],

  'vendor.sent-back': ({ vendorId, uniqueId, companyName, reason }) => [
    {
      ...mailAndBell({ membersOf: vendorId, atLeast: 'editor' }),
      subject: `${companyName} needs changes before it is listed`,
      summary: 'An admin has sent your profile back. Make the changes, then submit it again.',
      quote: { label: 'Reason', text: reason },
      action: dashboard(uniqueId),
    },
  ],

  'vendor.changes-requested': ({
    vendorId,
    companyName,
    newName,
    newWebsite,
    newSlug,
    hasNewLogo,
  }) => [
    {
      ...mailAndBell('admins'),
      subject: `${companyName} has a change waiting for review`,
      summary: `${companyName} asks for a new name, website, address or logo. The approved ones stay public meanwhile.`,
      details: [
        ...(newName === undefined ? [] : [`New name: ${newName}`]),
        ...(newWebsite === undefined ? [] : [`New website: ${newWebsite ?? 'none'}`]),
        ...(newSlug === undefined ? [] : [`New address: ${newSlug ?? 'none'}`]),
        ...(hasNewLogo ? ['A new logo'] : []),
      ],
      action: { label: 'Review the change', path: `/admin/vendors/${vendorId}` },
    },
  ],

  'vendor.changes-reviewed': ({ vendorId, uniqueId, companyName, approved, reason }) => [
    {
      ...mailAndBell({ membersOf: vendorId, atLeast: 'editor' }),
      subject: `Your change to ${companyName} was ${approved ? 'approved' : 'not approved'}`,
      summary: approved
        ? 'What you changed is now on your public profile.'
        : 'Your public profile keeps its approved name, website, address and logo.',
      quote: { label: 'Reason', text: reason },
      action: dashboard(uniqueId),
    },
  ],

  'feedback.submitted': ({ type, title }) => [
    {
      ...mailAndBell('admins'),
      subject: `New feedback: ${title}`,
      summary: `Someone has sent ${feedbackKinds[type]}.`,
      action: { label: 'Read the feedback', path: '/admin?tab=feedback' },
    },
  ],
};
