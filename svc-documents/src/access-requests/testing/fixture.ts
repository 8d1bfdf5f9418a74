import { upload } from '../../documents/testing/fixture';

export const onRequest = {
  documentId: (world) => upload(world, world.member, 'Policy', 'on_request'),
};

async function askFor(documentId, { client }, message) {
  const params = { documentId };
  const { nda } = await client.call('GET /api/documents/:documentId/nda', { params });
  const body = { message, acceptedNdaId: nda?.id };
  return (await client.call('POST /api/documents/:documentId/requests', { params, body })).id;
}

const grant = ({ client }, accessRequestId) =>
  client.call('POST /api/document-requests/:accessRequestId/grant', {
    params: { accessRequestId },
    body: { days: 30 },
  });

const approve = ({ client }, domain) =>
  client.call('POST /api/document-requests/domains', { body: { domain } });

export const params = {
  approvedDomainId: async ({ member }) => (await approve(member, 'approved.test')).id,
  accessRequestId: async (world) => askFor(await onRequest.documentId(world), world.customer),
};

export const routes = {
  'POST /api/document-requests': {
    ready: async (world) => ({
      client: world.customer.client,
      body: { documentIds: [await onRequest.documentId(world)] },
    }),
  },
  'POST /api/documents/:documentId/requests': {
    params: onRequest,
    ready: ({ customer }) => ({ client: customer.client }),
  },
  'POST /api/document-requests/:accessRequestId/revoke': {
    ready: async ({ member }, { params }) => void (await grant(member, params.accessRequestId)),
  },
};

async function readUnderNda(cast, owner, reader, { title, nda }) {
  await owner.client.call('PUT /api/nda', { body: { text: nda } });
  const documentId = await upload(cast, owner, title, 'on_request');
  await grant(owner, await askFor(documentId, reader, cast.marks.nobody));
  await reader.client.call('GET /api/documents/:documentId/download', { params: { documentId } });
}

export const traces = {
  approvedDomain: ({ company, marks }) => approve(company, `${marks.nobody}.test`),
  async accessRequests(cast) {
    const { company, buyer, supplier, marks } = cast;
    await readUnderNda(cast, company, buyer, { title: `${marks.nobody} test`, nda: marks.nobody });
    await readUnderNda(cast, supplier, company, { title: 'Audit', nda: 'Tell no one.' });
  },
};
