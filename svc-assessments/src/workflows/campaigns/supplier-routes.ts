// A campaign as its supplier sees it: a request, which shows nothing of the others that were asked.
import type { CampaignRequest } from '@attestry/contracts/assessments';
import { conflict, invalidField, notFound, paginate, type Member } from '@attestry/service-kit';
import { requests, requestsTo } from '../../assessment/campaign-requests';
import { isMember, personOf } from '../../assessment/lifecycle/policy';
import { lookUpCompanies, presentCompany } from '../../base/companies';
import type { Assessments } from '../../service';
import { recordAnswer } from './answering';
import { answersTo, latestOf, lineOf, presentAnswer, type Request } from './store';

const openAndNewestFirst = 'closed_at is not null, r.asked_at desc, r.id';

export function campaignRequestRoutes(service: Assessments) {
  const { db, call, route } = service;

  const find = (caller: Member, id: string): Promise<Request | undefined> =>
    requestsTo(db, personOf(caller)).where('r.id', id).first();

  async function viewAll(caller: Member, rows: Request[]) {
    const ids = rows.map(({ lineId }) => lineId);
    const answers = await answersTo(db, ids, caller.company.id);
    const latest = latestOf(answers);
    const buyers = await lookUpCompanies(
      call,
      rows.map(({ buyerVendorId }) => buyerVendorId),
    );
    const present = (row: Request): CampaignRequest => ({
      ...row,
      requestor: presentCompany(buyers.get(row.buyerVendorId)),
      askedAt: row.askedAt.toISOString(),
      closedAt: row.closedAt?.toISOString() ?? null,
      latest: latest.get(row.lineId) ?? null,
    });
    return { answers, present };
  }

  async function view(caller: Member, id: string) {
    const request = await find(caller, id);
    if (!request) throw notFound('Campaign');
    const alike = request.cve
      ? ((await requestsTo(db, personOf(caller))
          .where({ cve: request.cve })
          .whereNot('r.id', id)
          .orderByRaw(openAndNewestFirst)
          .limit(200)) as Request[])
      : [];
    const { answers, present } = await viewAll(caller, [request, ...alike]);
    const findings = await db('assessments')
      .where({ targetVendorId: caller.company.id })
      .whereIn(
        'id',
        db('campaignRecipients').whereIn('id', [id, request.lineId]).select('findingsAssessmentId'),
      )
      .orderBy('position')
      .first<{ id: string } | undefined>('id');
    return {
      ...present(request),
      history: answers
        .filter(({ recipientId }) => recipientId === request.lineId)
        .map(presentAnswer),
      alike: alike.map(present),
      findingsAssessmentId: findings?.id ?? null,
    };
  }

  route('GET /api/campaign-requests', async ({ caller, query }) => {
    const all = requestsTo(db, personOf(caller)).orderByRaw(openAndNewestFirst);
    const { items, total } = await paginate<Request>(all, query);
    return { total, items: items.map((await viewAll(caller, items)).present) };
  });

  route('GET /api/campaign-requests/:requestId', ({ caller, params }) =>
    view(caller, params.requestId),
  );

  route('GET /api/campaign-requests/:requestId/invitation', async ({ caller, params }) => {
    const request = await requests(db).where('r.id', params.requestId).first<Request | undefined>();
    if (!request) throw notFound('Campaign');
    const { buyerVendorId, targetVendorId } = request;
    const companies = await lookUpCompanies(call, [buyerVendorId, targetVendorId]);
    const isBuyer = caller.company?.id === buyerVendorId;
    const isTarget = isMember(caller) && (await find(caller, request.id)) !== undefined;
    return {
      ...request,
      closedAt: request.closedAt?.toISOString() ?? null,
      requestor: presentCompany(companies.get(buyerVendorId)),
      boundTo: targetVendorId ? presentCompany(companies.get(targetVendorId)) : null,
      party: isBuyer ? ('requestor' as const) : isTarget ? ('target' as const) : null,
      campaignId: isBuyer ? request.campaignId : null,
    };
  });

  route('POST /api/campaign-requests/:requestId/answers', async ({ caller, params, body }) => {
    const ids = [...new Set([params.requestId, ...body.alsoTo])];
    await db.transaction(async (trx) => {
      const chosen = (await requestsTo(trx, personOf(caller))
        .whereRaw('r.id = any(?)', [ids])
        .orderBy(['line.id', 'r.id'])
        .forUpdate('line', 'r')) as Request[];
      const asked = chosen.find(({ id }) => id === params.requestId);
      if (!asked) throw notFound('Campaign');
      const isAlike = (one: Request) => one === asked || (one.cve && one.cve === asked.cve);
      if (chosen.length < ids.length || !chosen.every(isAlike)) {
        throw invalidField('alsoTo', 'Choose among the customers who ask about the same CVE');
      }
      const closed = chosen.find(({ closedAt }) => closedAt);
      if (closed) throw conflict(`The campaign “${closed.title}” is closed. Nothing was sent.`);

      for (const request of chosen) {
        const recipient = await lineOf(trx, request);
        await recordAnswer(service, { trx, campaign: request, recipient, caller }, body);
        // A link is bound to whoever answers through it, and so is its line if nobody else has it.
        await trx('campaignRecipients')
          .whereIn('id', [request.id, request.lineId])
          .whereNull('targetVendorId')
          .update({ targetVendorId: caller.company.id });
      }
    });
    return view(caller, params.requestId);
  });
}
