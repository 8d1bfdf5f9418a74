import { fakeApi, memberSession, paged, refuse, renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { WebhookDetails } from './WebhookDetails';

const webhook = {
  ...{ id: 'hook', name: 'Tracker', url: 'https://tracker.test/in', host: 'tracker.test' },
  ...{ format: 'json', events: ['assessment.completed'], enabled: true },
};

test.each([
  ['Edit', 'Save'],
  ['Replace the secret', 'Replace Secret'],
  ['Delete', 'Delete Webhook'],
])('"%s" on a webhook that another tab deleted says that it is gone', async (item, confirm) => {
  let webhooks = [webhook];
  const gone = () => refuse(404, 'Webhook not found.');
  fakeApi({
    'GET /api/webhooks': () => webhooks,
    'GET /api/webhooks/:id/deliveries': paged([]),
    'PATCH /api/webhooks/:id': gone,
    'POST /api/webhooks/:id/secret': gone,
    'DELETE /api/webhooks/:id': gone,
  });
  const { user } = renderInSlice(<WebhookDetails webhookId="hook" listPath="/webhooks" />, {
    session: memberSession,
  });
  await user.click(await screen.findByLabelText('More actions'));
  await user.click(screen.getByText(item));
  webhooks = [];
  await user.click(screen.getByText(confirm));
  expect(await screen.findByText('This webhook no longer exists')).toBeVisible();
});
