import { newAddress } from '@attestry/service-kit/testing';

const post = ({ client }, title) =>
  client.call('POST /api/trust-page/updates', { body: { title } });

/** Resolves to the token of the mailed link. */
async function ask(site, { uniqueId }, email = newAddress()) {
  await site
    .visitor()
    .call('POST /api/vendors/:uniqueId/subscriptions', { params: { uniqueId }, body: { email } });
  return (await site.mailbox.next(email, /subscription\?confirm=([\w-]+)/)).found;
}

async function subscribe(site, company, email) {
  const token = await ask(site, company, email);
  await site.visitor().call('POST /api/subscriptions/confirm', { body: { token } });
  return (await company.client.call('GET /api/trust-page/subscribers')).items[0].id;
}

export const params = {
  updateId: async ({ member }) => (await post(member, 'News')).id,
  subscriberId: ({ site, member }) => subscribe(site, member),
};

export const routes = {
  'POST /api/subscriptions/confirm': {
    refusesChanges: 'Only the mailed token confirms.',
    ready: async ({ site, member }) => ({ body: { token: await ask(site, member) } }),
  },
  'POST /api/subscriptions/leave': { ready: () => ({ query: { token: 'a-token' } }) },
};

export const traces = {
  async updates({ site, company, supplier, marks }) {
    await post(company, marks.nobody);
    await subscribe(site, company);
    await subscribe(site, supplier, company.email);
  },
};
