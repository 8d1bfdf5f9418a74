import type { ApprovedDomain } from '@attestry/contracts/documents';
import { isSharedMailDomain } from '@attestry/contracts/catalog';
import {
  conflict,
  countOf,
  newId,
  notFound,
  paginate,
  succeeded,
  type Db,
} from '@attestry/service-kit';
import type { Documents } from '../service';
import type { Asker } from './opening';
import { lockRequestsTo } from './store';

const maxDomains = 200;

const domainsOf = (db: Db, vendorId: string) =>
  db<ApprovedDomain & { vendorId: string }>('approvedDomains').where({ vendorId });

/** For how many days this asker is granted without waiting, if at all. */
export async function approvedDays(
  db: Db,
  vendorId: string,
  { account, company, companies }: Asker,
) {
  const own = account.email.replace(/^.*@/, '');
  // A grant is for the whole company, so its owner's domain has to be approved too.
  const domains = [
    ...new Set([own, companies.find(({ id }) => id === company.id)?.mailDomain ?? '']),
  ];
  const approved = await domainsOf(db, vendorId).whereIn('domain', domains);
  // The list of providers may have grown since.
  if (approved.length < domains.length || domains.some(isSharedMailDomain)) return undefined;

  // A person's No outranks the rule, until a person grants that reader something again.
  const lastDecision = await db('accessRequests')
    .join('documents', 'documents.id', 'documentId')
    .where({ vendorId })
    .where(
      (asker) =>
        void asker
          .where({ requesterVendorId: company.id })
          .orWhere({ requesterEmail: account.email }),
    )
    .whereNotNull('decidedBy')
    .orderBy('decidedAt', 'desc')
    .first<{ status: string } | undefined>('status');
  if (lastDecision && lastDecision.status !== 'granted') return undefined;
  return approved.find(({ domain }) => domain === own)?.days;
}

export function approvedDomainRoutes({ route, db }: Documents) {
  route('GET /api/document-requests/domains', ({ caller, query }) =>
    paginate<ApprovedDomain>(domainsOf(db, caller.company.id).orderBy('domain'), query),
  );

  route('POST /api/document-requests/domains', ({ caller, body }) =>
    db.transaction(async (trx) => {
      const vendorId = caller.company.id;
      await lockRequestsTo(trx, vendorId);
      const held = await domainsOf(trx, vendorId).where({ domain: body.domain }).first();
      if (!held && (await countOf(domainsOf(trx, vendorId))) >= maxDomains) {
        throw conflict(`You can approve up to ${maxDomains} domains.`, 'limit_reached');
      }
      const approved = { ...body, id: held?.id ?? newId(), vendorId };
      await trx('approvedDomains').insert(approved).onConflict('id').merge();
      return approved;
    }),
  );

  route('DELETE /api/document-requests/domains/:approvedDomainId', async ({ caller, params }) => {
    if (!(await domainsOf(db, caller.company.id).where({ id: params.approvedDomainId }).delete()))
      throw notFound('Domain');
    return succeeded;
  });
}
