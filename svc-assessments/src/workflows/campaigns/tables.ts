import type { Tables } from '@attestry/service-kit';

const joinCampaign = 'join campaigns c on c.id = r.campaign_id';

export const campaignTables: Tables = {
  campaigns: {
    export: {
      campaigns: {
        sql: `
      select id, title, description, cve, questions, due_date, created_by, created_at, closed_at
      from campaigns where buyer_vendor_id = :vendorId`,
      },
    },
    deleteBy: 'buyerVendorId',
  },
  campaign_recipients: {
    export: {
      'campaign-recipients': {
        sql: `
      select r.id, campaign_id, supplier_id, merged_into, target_contact_email, asked_at, status
      from campaign_recipients r ${joinCampaign} where buyer_vendor_id = :vendorId`,
      },
      'campaign-requests': {
        sql: `
      select r.id, title, description, cve, questions, due_date, asked_at
      from campaign_recipients r ${joinCampaign} where target_vendor_id = :vendorId`,
      },
    },
    erase: (trx, { vendorId, accounts }) =>
      trx('campaignRecipients')
        .where({ targetVendorId: vendorId })
        .orWhereRaw('target_contact_email = any(?)', [accounts.map(({ email }) => email)])
        .update({
          targetVendorId: trx.raw('nullif(target_vendor_id, ?)', [vendorId]),
          targetContactEmail: null,
        }),
  },
  campaign_answers: {
    export: {
      'campaign-answers': {
        sql: `
      select it.id, recipient_id, it.status, note, answers, entered_by_buyer, author, it.created_at
      from campaign_answers it join campaign_recipients r on r.id = recipient_id ${joinCampaign}
      where buyer_vendor_id = :vendorId or vendor_id = :vendorId`,
      },
    },
    // Buyers keep what was said to them, without who said it.
    erase: (trx, { vendorId }) =>
      trx('campaignAnswers').where({ vendorId }).update({ vendorId: null, author: null }),
  },
};
