import { newId } from '@attestry/service-kit';
import { newAddress } from '@attestry/service-kit/testing';

const campaign = '/api/campaigns/:campaignId';
const recipient = `${campaign}/recipients/:supplierId`;

async function addSupplier({ client }, contactEmail = newAddress()) {
  const body = { name: `Supplier ${newId()}`, contactName: 'Sam Doe', contactEmail };
  return (await client.call('POST /api/suppliers', { body })).id;
}

async function ask(buyer, contactEmail, fields) {
  const supplierId = await addSupplier(buyer, contactEmail);
  const { id: campaignId } = await buyer.client.call('POST /api/campaigns', {
    body: {
      title: 'Are you affected?',
      dueDate: '2099-12-31',
      supplierIds: [supplierId],
      ...fields,
    },
  });
  const params = { campaignId, supplierId };
  const { path } = await buyer.client.call(`GET ${recipient}`, { params });
  return { ...params, requestId: path.split('/').at(-1) };
}

export const params = {
  campaignId: async ({ member }) => (await ask(member)).campaignId,
  // An answer binds it to the company, so that colleagues see it too.
  async requestId({ member, customer }) {
    const { requestId } = await ask(customer, member.email);
    await member.client.call('POST /api/campaign-requests/:requestId/answers', {
      params: { requestId },
      body: { status: 'investigating' },
    });
    return requestId;
  },
};

const onOneSupplier = {
  ready: async ({ member }) => ({ body: { supplierIds: [await addSupplier(member)] } }),
};
const onRecipient = {
  params: {
    supplierId: async ({ member }, params) =>
      (await member.client.call(`GET ${campaign}/recipients`, { params })).items[0].supplierId,
  },
};

export const routes = {
  'POST /api/campaigns': onOneSupplier,
  'POST /api/campaigns/preview': onOneSupplier,
  [`POST ${campaign}/recipients`]: {
    ...onOneSupplier,
    refusesChanges: 'Its one field holds ids, which no generated value is.',
  },
  [`GET ${recipient}`]: onRecipient,
  [`PATCH ${recipient}`]: onRecipient,
  [`POST ${recipient}/findings`]: onRecipient,
  'GET /api/campaign-requests/:requestId/invitation': { showsOwnersAddress: true },
};

export const traces = {
  async campaigns({ company, buyer, marks }) {
    const own = await ask(company, newAddress(), { description: marks.nobody });
    await company.client.call(`PATCH ${recipient}`, {
      params: own,
      body: { status: 'fixed', note: marks.nobody },
    });

    const received = await ask(buyer, company.email);
    await buyer.client.call(`PATCH ${recipient}`, {
      params: received,
      body: { status: 'investigating', note: marks.notIts },
    });
    await company.client.call('POST /api/campaign-requests/:requestId/answers', {
      params: received,
      body: { status: 'not_affected', note: marks.buyer },
    });
  },
};

export const keptAfterPurge = { 'assessments.campaign_answers': ['submitted'] };
