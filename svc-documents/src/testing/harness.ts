import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { member, ok, serviceUnderTest } from '@attestry/service-kit/testing';
import { start } from '../start';
import { pdf } from './fixtures';

export function formOf({ bytes = pdf(), name = 'policy.pdf', ...fields } = {}) {
  const form = new FormData();
  form.set('file', new Blob([bytes]), name);
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  return form;
}

/** The service, with neighbours that answer from `world`. Every company is listed unless told. */
export function documentsUnderTest(env = {}) {
  const world = { statuses: new Map(), assessments: new Map(), citations: new Map(), down: false };
  afterEach(() => (world.down = false));

  const unlessDown = (answer) => (request) => {
    if (world.down) throw new Error('down');
    return answer(request);
  };
  const neighbours = {
    'POST /internal/companies/lookup': unlessDown(({ body }) =>
      body.ids.map((id) => ({
        id,
        uniqueId: `u-${id}`,
        companyName: `Company ${id}`,
        industry: null,
        status: world.statuses.get(id) ?? 'listed',
        mailDomain: `${id}.test`,
        contactEmail: null,
        invitationLimitLifted: false,
      })),
    ),
    'POST /internal/assessments/:assessmentId/party': unlessDown(({ params, body }) => {
      const { status, ...parties } = world.assessments.get(params.assessmentId) ?? {};
      const side = Object.keys(parties).find((side) => parties[side] === body.vendorId);
      return side ? { side, status } : { side: null, status: null };
    }),
    'POST /internal/documents/:documentId/citations': unlessDown(({ params }) => ({
      citations: world.citations.get(params.documentId) ?? [],
    })),
  };
  const service = serviceUnderTest('documents', start, { env, neighbours });

  const send = (caller, input) =>
    service.as(caller)('POST /api/vendors/:vendorId/documents', {
      params: { vendorId: caller.company.id },
      ...input,
    });
  const upload = (caller, fields = {}, headers = {}) =>
    send(caller, {
      rawBody: formOf({ category: 'security_policy', title: 'Policy', ...fields }),
      headers,
    });
  const about = (route) => (caller, documentId, body) =>
    service.as(caller)(route, { params: { documentId }, body });

  return {
    service,
    world,
    send,
    upload,
    download: about('GET /api/documents/:documentId/download'),
    edit: about('PATCH /api/documents/:documentId'),
    remove: about('DELETE /api/documents/:documentId'),
    ask: about('POST /api/documents/:documentId/requests'),

    list: (caller, query) =>
      service.as(caller)('GET /api/vendors/:vendorId/documents', {
        params: { vendorId: caller.company.id },
        query,
      }),

    /** A new company with one document. */
    async newDocument(fields) {
      const owner = member();
      return { owner, ...ok(await upload(owner, fields)) };
    },

    cite: ({ id, vendorId }, buyer, targetVendorId = vendorId) =>
      world.citations.set(id, [
        { assessmentId: 'assessment', requestorVendorId: buyer.company.id, targetVendorId },
      ]),

    /** Everything that an upload could leave behind. */
    async stored() {
      const files = readdirSync(service.dataDir, { recursive: true });
      return {
        files: files.filter((path) => path.startsWith(join('files', '/'))).sort(),
        rows: await service.db('files').orderBy('id').pluck('id'),
      };
    },

    async after(wait) {
      service.clock.advance(wait);
      await service.settle();
    },
  };
}
