// A reader asks for documents that are shared on request. An approved domain is granted at once.
import type { accessRequestForm } from '@attestry/contracts/documents';
import {
  conflict,
  days,
  invalidField,
  later,
  mapPage,
  noCompany,
  notFound,
  paginate,
  type Limit,
  type SignedInCaller,
  type Trx,
} from '@attestry/service-kit';
import type { z } from 'zod';
import { isOnListedProfile } from '../documents/listing';
import { findDocument, onRequestAmong, type Document } from '../documents/store';
import type { Documents } from '../service';
import { changeRequest } from './changes';
import { approvedDays } from './domains';
import { isOpen, openRequests, tellOwner, type Asker } from './opening';
import { presentRequest } from './presenter';
import { findLatest, lockRequestsTo, sentBy, wasGrantedStamped, type AccessRequest } from './store';

// Each request mails a stranger.
const daily = { window: days(1), message: 'Too many requests for documents.' };
const byCompany: Limit = { ...daily, name: 'access-requests-by-company', max: 100 };
const byDocument: Limit = { ...daily, name: 'access-requests-by-document', max: 3 };

/** The buyer's side. */
export function askingRoutes(service: Documents) {
  const { route, db, clock, limits, emit, call } = service;

  async function grantIfApproved(
    trx: Trx,
    vendorId: string,
    asker: Asker,
    requests: AccessRequest[],
  ) {
    const period = await approvedDays(trx, vendorId, asker);
    if (!period) return requests;

    const granted = [];
    for (const request of requests) {
      granted.push(
        await changeRequest(trx, emit, request, {
          status: 'granted',
          grantedBy: 'domain',
          // Or the end of a stamped grant would be the way to the original.
          stamp: await wasGrantedStamped(trx, request.documentId, asker.company.id),
          expiresAt: later(asker.now, days(period)),
          decidedBy: null,
          decidedAt: asker.now,
        }),
      );
    }
    return granted;
  }

  /** The documents are all on one listed company's profile. */
  async function ask(
    { account, company }: SignedInCaller,
    vendorId: string,
    documents: Document[],
    form: z.output<typeof accessRequestForm>,
  ) {
    if (!company) throw noCompany();
    if (company.id === vendorId || documents.some(({ visibility }) => visibility === 'public')) {
      throw conflict('You can download this document without asking.');
    }
    const companies = await call('POST /internal/companies/lookup', {
      body: { ids: [company.id] },
    });
    const asker = { account, company, companies, now: clock.now() };

    return db.transaction(async (trx) => {
      await lockRequestsTo(trx, vendorId);
      const [held, wanted]: [AccessRequest[], Document[]] = [[], []];
      for (const document of documents) {
        const latest = await findLatest(trx, document.id, company.id, asker.now);
        if (isOpen(latest)) held.push(latest);
        else wanted.push(document);
      }
      if (wanted.length === 0) return held.map(presentRequest);

      await limits.consume(byCompany, company.id, trx);
      for (const { id } of wanted) await limits.consume(byDocument, `${company.id} ${id}`, trx);
      const opened = await grantIfApproved(
        trx,
        vendorId,
        asker,
        await openRequests(trx, asker, wanted, form),
      );
      await tellOwner(trx, emit, asker, opened);
      return [...opened, ...held].map(presentRequest);
    });
  }

  route('POST /api/documents/:documentId/requests', async ({ caller, params, body }) => {
    const document = await findDocument(db, params.documentId, clock.now());
    if (!document || !(await isOnListedProfile(service, document))) throw notFound('Document');
    const [request] = await ask(caller, document.vendorId, [document], body);
    if (!request) throw notFound('Document');
    return request;
  });

  route('POST /api/document-requests', async ({ caller, body, audit }) => {
    const documents = await onRequestAmong(db, body.documentIds, clock.now());
    const [first] = documents;
    const isWhole =
      documents.length === new Set(body.documentIds).size &&
      documents.every(({ vendorId }) => vendorId === first?.vendorId);
    if (!first || !isWhole || !(await isOnListedProfile(service, first))) {
      throw invalidField(
        'documentIds',
        'Choose among the documents that one company shares on request. Its list may have changed.',
      );
    }
    audit({ target: documents.map(({ title }) => title).join(', ') });
    return ask(caller, first.vendorId, documents, body);
  });

  route('GET /api/document-requests/sent', async ({ caller, query }) => {
    if (!caller.company) return { items: [], total: 0 };
    const sent = sentBy(db, caller.company.id, query.vendorId ?? null, clock.now());
    return mapPage(await paginate<AccessRequest>(sent, query), presentRequest);
  });
}
