import { expect } from '@playwright/test';
import { startReceiver } from '../../../svc-notify/src/testing/receiver';

/** Leaves svc-notify inside one delivery, with a second behind it. `happen` causes another. */
export async function holdDelivery(site) {
  const [{ client }, receiver] = await Promise.all([site.newCompany(), startReceiver()]);
  await client.call('POST /api/webhooks', {
    body: { url: receiver.url, events: ['campaign.answered'] },
  });
  const supplier = await client.call('POST /api/suppliers', { body: { name: 'Quiet Quay' } });
  const campaign = await client.call('POST /api/campaigns', {
    body: { title: 'A flaw', dueDate: '2099-12-31', supplierIds: [supplier.id] },
  });
  const statuses = [];
  async function happen(status) {
    await client.call('PATCH /api/campaigns/:campaignId/recipients/:supplierId', {
      params: { campaignId: campaign.id, supplierId: supplier.id },
      body: { status },
    });
    statuses.push(status);
  }

  receiver.answer = () => new Promise(() => undefined);
  await happen('investigating');
  await expect.poll(() => receiver.calls.length).toBe(1);
  receiver.answer = () => 204;
  await happen('affected');

  return {
    happen,
    async expectAllDelivered() {
      const [held] = receiver.calls;
      const answered = () => receiver.calls.slice(1);
      const heard = () => new Set(answered().map(({ body }) => JSON.parse(body).data.status));
      await expect.poll(heard, { timeout: 40_000 }).toEqual(new Set(statuses));
      const ids = new Set(answered().map(({ headers }) => headers['webhook-id']));
      expect(ids.size).toBe(statuses.length);
      expect(ids).toContain(held.headers['webhook-id']);
      receiver.stop();
    },
  };
}
