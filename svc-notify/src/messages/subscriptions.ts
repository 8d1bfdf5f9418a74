import type { EventsAbout, Messages } from './message';

export const subscriptionMessages: Messages<EventsAbout<'subscription'>> = {
  'subscription.requested': ({ email, token, uniqueId, companyName }) => [
    {
      mail: { address: email },
      subject: `Confirm that you want updates from ${companyName}`,
      summary: `Someone asked that this address be told when ${companyName} posts a security update, such as a change of subprocessor.`,
      action: {
        label: 'Confirm the subscription',
        path: `/profile/${uniqueId}/subscription?confirm=${token}`,
      },
      footnote:
        'The link works for two days. If you did not ask, do nothing, and you will get no updates.',
    },
  ],

  async 'subscription.update-posted'({ vendorId, title, message, subscribers }, findCompany) {
    const company = await findCompany(vendorId);
    // It may have been delisted while this waited.
    if (company?.status !== 'listed') return [];
    const profile = `/profile/${company.uniqueId}`;
    return subscribers.map(({ email, token }) => ({
      mail: { address: email },
      subject: `${company.companyName}: ${title}`,
      summary: `${company.companyName} has posted an update on its security profile.`,
      quote: { label: 'The update', text: message },
      action: { label: 'See the profile', path: profile },
      unsubscribe: {
        page: `${profile}/subscription?leave=${token}`,
        oneClick: `/api/subscriptions/leave?token=${token}`,
      },
    }));
  },
};
