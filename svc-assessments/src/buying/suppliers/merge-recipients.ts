import { rowsOf, type Trx } from '@attestry/service-kit';

/**
 * A campaign that asked both keeps one line, with the answers of both. It is the one that the
 * supplier last answered itself, or else one that was mailed. The other's link leads to it.
 */
export async function joinRecipients(trx: Trx, supplierIds: string[]) {
  const pairs = await rowsOf<{ stays: string; goes: string }>(
    trx,
    `select ids[1] as stays, ids[2] as goes from (
      select array_agg(id order by (select max(position) from campaign_answers
          where recipient_id = r.id and not entered_by_buyer) desc nulls last, asked_at, id) as ids
      from (select * from campaign_recipients where supplier_id = any(?) order by id for update) r
      group by campaign_id having count(*) > 1) pairs`,
    [supplierIds],
  );
  for (const { stays, goes } of pairs) {
    await trx('campaignAnswers').where({ recipientId: goes }).update({ recipientId: stays });
    // Later findings join these, so they must not be ones that another company reads.
    await trx.raw(
      `update campaign_recipients r set
        status = coalesce((select status from campaign_answers where recipient_id = r.id
          order by position desc limit 1), status),
        findings_assessment_id = coalesce(findings_assessment_id, (
          select a.id from campaign_recipients other
          join assessments a on a.id = other.findings_assessment_id
          where other.id = :goes
            and (a.target_vendor_id is null or a.target_vendor_id = r.target_vendor_id)))
      where id = :stays`,
      { stays, goes },
    );
    await trx('campaignRecipients')
      .where({ id: goes })
      .orWhere({ mergedInto: goes })
      .update({ supplierId: null, mergedInto: stays });
  }
}
