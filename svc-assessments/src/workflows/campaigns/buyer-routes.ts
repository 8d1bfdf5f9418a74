// A campaign asks many suppliers one urgent question. It moves no grade and no review date.
import { utcDate } from '@attestry/contracts';
import { cvePattern } from '@attestry/contracts/assessments';
import { containing, newId, paginate, type Member } from '@attestry/service-kit';
import { requireMayAsk } from '../../assessment/invitations/guests';
import { requireNotPast } from '../../assessment/lifecycle/deadlines';
import { lookUpCompanies } from '../../base/companies';
import { searchTextOf } from '../../base/search-text';
import { spreadsheetReply } from '../../base/spreadsheets';
import { relianceOf } from '../../buying/portfolio/concentration';
import { obstacleToMailing } from '../../buying/programme/addressing';
import { profilesOf } from '../../buying/suppliers/profiles';
import { inTier } from '../../buying/suppliers/sql';
import { suppliersById } from '../../buying/suppliers/store';
import type { Assessments } from '../../service';
import { recordAnswer } from './answering';
import { addRecipients, countRemindable, mailRecipients } from './asking';
import {
  boardOf,
  viewCampaign,
  viewCampaigns,
  viewRecipient,
  viewRecipients,
  type BoardRow,
} from './board';
import { tablesOf } from './export';
import {
  answersTo,
  lockRecipient,
  ownCampaign,
  presentAnswer,
  requireOpen,
  type CampaignRow,
} from './store';

/** A title that names several is about none of them alone. */
function cveIn(title: string) {
  const [only, another] = new Set(title.toUpperCase().match(new RegExp(cvePattern, 'g')));
  return only && !another ? only : null;
}

interface OnCampaign {
  caller: Member;
  params: { campaignId: string };
}

export function campaignRoutes(service: Assessments) {
  const { db, call, clock, on, route } = service;

  const campaignOf = ({ caller, params }: OnCampaign) =>
    ownCampaign(db, caller.company.id, params.campaignId);

  async function openCampaignOf(request: OnCampaign) {
    const campaign = await campaignOf(request);
    requireOpen(campaign);
    return campaign;
  }

  route('POST /api/campaigns', async ({ body, caller, createOnce, progress }) => {
    const { supplierIds, title, description, dueDate } = body;
    const buyerVendorId = caller.company.id;
    requireNotPast(dueDate, clock.now());
    requireMayAsk((await lookUpCompanies(call, [buyerVendorId])).get(buyerVendorId));

    const { id } = await db.transaction((trx) =>
      createOnce(trx, async () => {
        const row = { id: newId(), buyerVendorId, title, description, dueDate };
        await trx('campaigns').insert({
          ...row,
          cve: body.cve ?? cveIn(title),
          questions: JSON.stringify([...new Set(body.questions)]),
          createdBy: caller.account.email,
          createdAt: clock.now(),
        });
        await addRecipients(trx, row, supplierIds);
        return row.id;
      }),
    );
    const campaign = await ownCampaign(db, buyerVendorId, id);
    const mailing = await mailRecipients(service, {
      campaign,
      caller,
      progress,
      only: supplierIds,
    });
    return { ...(await viewCampaign(db, campaign)), mailing };
  });

  route('POST /api/campaigns/preview', async ({ body, caller }) => {
    const suppliers = await suppliersById(db, caller.company.id, body.supplierIds);
    const profiles = await profilesOf(call, suppliers);
    return suppliers.map((supplier) => ({
      ...supplier,
      obstacle: obstacleToMailing(supplier, profiles.get(supplier.id), caller.account.email),
    }));
  });

  route('GET /api/campaigns/partners', async ({ caller }) =>
    (await relianceOf(service, caller.company.id)).partners.map(({ name, rows }) => ({
      name,
      supplierIds: rows.map(({ id }) => id),
    })),
  );

  route('GET /api/campaigns', async ({ caller, query }) => {
    const all = db('campaigns')
      .where({ buyerVendorId: caller.company.id })
      .orderByRaw('closed_at is not null, created_at desc, id');
    if (query.search) {
      all.whereRaw('(title ilike :typed or cve ilike :typed)', { typed: containing(query.search) });
    }
    const { items, total } = await paginate<CampaignRow>(all, query);
    return { total, items: await viewCampaigns(db, items) };
  });

  route('GET /api/campaigns/:campaignId', async (request) => {
    const campaign = await campaignOf(request);
    const remindable = await countRemindable(service, campaign, request.caller);
    return { ...(await viewCampaign(db, campaign)), ...remindable };
  });

  route('PATCH /api/campaigns/:campaignId', async (request) => {
    const { closed, ...changes } = request.body;
    const { id, dueDate, closedAt } = await campaignOf(request);
    if (changes.dueDate && changes.dueDate !== dueDate)
      requireNotPast(changes.dueDate, clock.now());

    const closing = closed !== undefined && { closedAt: closed ? (closedAt ?? clock.now()) : null };
    await db('campaigns')
      .where({ id })
      .update({ id, ...changes, ...closing });
    return viewCampaign(db, await campaignOf(request));
  });

  route('POST /api/campaigns/:campaignId/remind', async (request) =>
    mailRecipients(service, { ...request, campaign: await openCampaignOf(request) }),
  );

  route('POST /api/campaigns/:campaignId/recipients', async (request) => {
    const campaign = await openCampaignOf(request);
    const { supplierIds } = request.body;
    await db.transaction((trx) => addRecipients(trx, campaign, supplierIds));
    return mailRecipients(service, { ...request, campaign, only: supplierIds });
  });

  route('GET /api/campaigns/:campaignId/export', async (request) => {
    const campaign = await campaignOf(request);
    const name = `${campaign.cve ?? 'campaign'}-${utcDate(clock.now())}`;
    return spreadsheetReply(
      name,
      request.query.format,
      await tablesOf(service, request.caller, campaign),
    );
  });

  route('GET /api/campaigns/:campaignId/recipients', async (request) => {
    const { status, tier = null, search } = request.query;
    const rows = boardOf(db, (await campaignOf(request)).id).whereRaw(inTier, { tier });
    if (status) rows.where('r.status', status);
    if (search) rows.where('searchText', 'like', containing(searchTextOf(search)));
    const { items, total } = await paginate<BoardRow>(rows, request.query);
    return { total, items: await viewRecipients(service, request.caller, items) };
  });

  route('GET /api/campaigns/:campaignId/recipients/:supplierId', async (request) => {
    await campaignOf(request);
    const recipient = await viewRecipient(service, request.caller, request.params);
    return { ...recipient, history: (await answersTo(db, [recipient.id])).map(presentAnswer) };
  });

  route('PATCH /api/campaigns/:campaignId/recipients/:supplierId', async (request) => {
    const { caller, params, body } = request;
    const campaign = await openCampaignOf(request);
    await db.transaction(async (trx) => {
      const recipient = await lockRecipient(trx, params);
      await recordAnswer(service, { trx, campaign, recipient, caller }, body);
    });
    return viewRecipient(service, caller, params);
  });

  on('campaign.delivery-changed', ({ requestId, mailNumber, status }, { commit }) =>
    commit((trx) =>
      trx('campaignRecipients')
        .where({ id: requestId, mails: mailNumber })
        .whereNot({ mailing: 'sent' })
        .update({ mailing: status }),
    ),
  );
}
