// Which campaigns a supplier may see. Its own pages and its list of tasks both ask.
import type { Db } from '@attestry/service-kit';
import type { Person } from './lifecycle/policy';

/**
 * A supplier knows nothing of a campaign until it is mailed. `r` is what it was sent, and `line` is
 * its place on the buyer's board. They are one row, unless the buyer has merged two suppliers.
 */
export const requests = (db: Db) =>
  db('campaignRecipients as r')
    .joinRaw('join campaign_recipients line on line.id = coalesce(r.merged_into, r.id)')
    .join('campaigns as c', 'c.id', 'r.campaignId')
    .whereNotNull('r.askedAt')
    .select('c.*', 'r.*', 'line.id as lineId');

/** Sent to the person's company, or to their own address while no company has answered. */
export const requestsTo = (db: Db, person: Person) =>
  requests(db).whereRaw(
    `buyer_vendor_id <> :vendorId and (r.target_vendor_id = :vendorId
      or (r.target_vendor_id is null and r.target_contact_email = :email))`,
    { ...person },
  );
