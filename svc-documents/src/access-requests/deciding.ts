// A document's owner grants, refuses or revokes what readers have asked for.
import {
  conflict,
  days,
  later,
  mapPage,
  minutes,
  paginate,
  type Member,
  type Trx,
} from '@attestry/service-kit';
import { citationsOf } from '../documents/citations';
import type { Files } from '../files/files';
import type { Documents } from '../service';
import { requireStampable } from '../stamps/stamping';
import { asEvents, changeRequest } from './changes';
import { presentReceived } from './presenter';
import {
  getReceived,
  lockRequestsTo,
  receivedBy,
  waitingBeside,
  type AccessRequest,
} from './store';

type Decided = AccessRequest & { heldAsEvidence: boolean | null };

interface Decision {
  /** Also for the waiting requests that were made with this one. */
  withOthers?: boolean;
  /** Nothing, if the decision only repeats the last one. */
  changesTo: (request: AccessRequest, now: Date) => Partial<AccessRequest> | undefined;
  tell: (trx: Trx, event: ReturnType<typeof asEvents<Decided>>[number]) => Promise<unknown>;
}

/** The side of the company that owns the document. */
export function decidingRoutes(service: Documents, files: Files) {
  const { route, db, clock, emit, call } = service;
  const requestersOf = (requests: AccessRequest[]) =>
    call('POST /internal/companies/lookup', {
      body: { ids: [...new Set(requests.map((request) => request.requesterVendorId))] },
    });

  /** Says of each request whether its company has the file as evidence, which no decision ends. */
  async function evidenceHeld(requests: AccessRequest[]) {
    const documents = new Map(
      requests.map(({ documentId: id, vendorId }) => [id, { id, vendorId }]),
    );
    // Unknown during an outage, which must not stop a revocation.
    const found = await Promise.all(
      [...documents.values()].map(
        async (document) =>
          [document.id, await citationsOf(service, document).catch(() => undefined)] as const,
      ),
    );
    const citations = new Map(found);
    return ({ documentId, requesterVendorId }: AccessRequest) => ({
      heldAsEvidence:
        citations.get(documentId)?.some((it) => it.requestorVendorId === requesterVendorId) ?? null,
    });
  }

  async function decide({ account, company }: Member, id: string, decision: Decision) {
    const seen = await getReceived(db, company.id, id, clock.now());
    const companies = await requestersOf([seen]);
    const held = (await evidenceHeld([seen]))(seen);

    return db.transaction(async (trx) => {
      await lockRequestsTo(trx, company.id);
      const now = clock.now();
      const request = await getReceived(trx, company.id, id, now);
      if (!request.isLatest) throw conflict('This company has asked again. Answer that request.');

      const others = decision.withOthers ? await waitingBeside(trx, request, now) : [];
      const decided: Decided[] = [];
      for (const each of [request, ...others]) {
        const changes = decision.changesTo(each, now);
        if (!changes) continue;
        const by = { decidedBy: account.id, decidedAt: now, grantedBy: null, shareId: null };
        decided.push({ ...(await changeRequest(trx, emit, each, { ...changes, ...by })), ...held });
      }
      for (const event of asEvents(decided)) await decision.tell(trx, event);
      return {
        ...presentReceived(await getReceived(trx, company.id, id, now), companies),
        ...held,
      };
    });
  }

  route('GET /api/document-requests', async ({ caller, query }) => {
    const received = receivedBy(db, caller.company.id, query, clock.now());
    const page = await paginate<AccessRequest>(received, query);
    const companies = page.items.length > 0 ? await requestersOf(page.items) : [];
    const heldBy = await evidenceHeld(page.items);
    return mapPage(page, (request) => ({
      ...presentReceived(request, companies),
      ...heldBy(request),
    }));
  });

  route('POST /api/document-requests/:accessRequestId/grant', async ({ caller, params, body }) => {
    const { withOthers } = body;
    if (body.stamp) {
      const request = await getReceived(db, caller.company.id, params.accessRequestId, clock.now());
      const all = [request, ...(withOthers ? await waitingBeside(db, request, clock.now()) : [])];
      // Of several, the PDFs are stamped. One alone has to be a PDF.
      for (const { documentId } of all.filter((it) => it.documentIsPdf || all.length === 1)) {
        await requireStampable(service, files, documentId, caller.account);
      }
    }

    return decide(caller, params.accessRequestId, {
      withOthers,
      changesTo(request, now) {
        const [expiresAt, stamp] = [
          later(now, days(body.days)),
          body.stamp && request.documentIsPdf,
        ];
        const movedBy = Math.abs(expiresAt.getTime() - (request.expiresAt?.getTime() ?? 0));
        if (request.status === 'granted' && request.stamp === stamp && movedBy < minutes(5))
          return undefined;
        if (request.documentIsPrivate) {
          throw conflict('This document is private. Share it on request first.');
        }
        return { status: 'granted', reason: null, expiresAt, stamp };
      },
      tell: (trx, event) =>
        emit(trx, 'document-access.granted', {
          ...event,
          expiresAt: event.expiresAt?.toISOString() ?? '',
        }),
    });
  });

  route('POST /api/document-requests/:accessRequestId/refuse', ({ caller, params, body }) =>
    decide(caller, params.accessRequestId, {
      withOthers: body.withOthers,
      changesTo({ status }) {
        if (status === 'refused') return undefined;
        if (status !== 'pending') throw conflict('Only a pending request can be refused.');
        return { status: 'refused', reason: body.reason ?? null };
      },
      tell: (trx, event) => emit(trx, 'document-access.refused', event),
    }),
  );

  route('POST /api/document-requests/:accessRequestId/revoke', ({ caller, params }) =>
    decide(caller, params.accessRequestId, {
      changesTo({ status }, now) {
        if (status === 'revoked') return undefined;
        if (status !== 'granted') throw conflict('Only a current grant can be revoked.');
        return { status: 'revoked', expiresAt: now };
      },
      tell: (trx, event) => emit(trx, 'document-access.revoked', event),
    }),
  );
}
