import { mailAndBell, type EventsAbout, type Messages } from './message';

const causes = {
  failing: 'has taken no delivery for a day',
  gone: 'has answered that it is gone (410)',
};

export const webhookMessages: Messages<EventsAbout<'webhook'>> = {
  async 'webhook.switched-off'({ vendorId, webhookId, host, failure }, findCompany) {
    const company = await findCompany(vendorId);
    if (!company) return [];
    return [
      {
        ...mailAndBell({ membersOf: vendorId, atLeast: 'owner' }),
        subject: `Your webhook to ${host} has been switched off`,
        summary: `The receiver at ${host} ${causes[failure]}. It hears of no new events until you switch the webhook on again.`,
        action: {
          label: 'See its deliveries',
          path: `/dashboard/${company.uniqueId}/webhooks/${webhookId}`,
        },
      },
    ];
  },
};
