import { upload } from '../../documents/testing/fixture';

async function share(world, owner, email, message) {
  const documentIds = [await upload(world, owner, 'Report', 'on_request')];
  return (
    await owner.client.call('POST /api/document-shares', { body: { email, documentIds, message } })
  ).id;
}

export const params = { shareId: (world) => share(world, world.member, world.customer.email) };

export const routes = {
  'POST /api/document-shares': {
    ready: async (world) => ({
      body: { documentIds: [await upload(world, world.member, 'Report', 'on_request')] },
    }),
  },
  'POST /api/document-shares/:shareId/open': {
    // It is for the customer's address alone.
    verdicts: Object.fromEntries(
      ['stranger', 'admin', 'viewer', 'editor', 'owner'].map((name) => [name, 'not found']),
    ),
    ready: ({ customer }) => ({ client: customer.client }),
  },
  'GET /api/vendors/:uniqueId/documents/archive': {
    ready: async (world) => void (await upload(world, world.member, 'Policy', 'public')),
  },
};

export const traces = {
  async shares(cast) {
    await share(cast, cast.company, cast.buyer.email, cast.marks.nobody);
    await share(cast, cast.supplier, cast.company.email);
  },
};
