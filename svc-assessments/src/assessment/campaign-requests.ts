// Which campaigns a supplier may see. Its own pages and its list of tasks both ask.
import type { Db } from '@attestry/service-kit';
import type { Person } from './lifecycle/policy';

/** A supplier knows nothing of a campaign until it is mailed. */
export const requests = (db: Db) =>
  db('campaignRecipients as r')
    .join('campaigns as c', 'c.id', 'r.campaignId')
    .whereNotNull('askedAt')
    .select('c.*', 'r.*');

/** Sent to the person's company, or to their own address while no company has answered. */
export const requestsTo = (db: Db, person: Person) =>
  requests(db).whereRaw(
    `buyer_vendor_id <> :vendorId and (target_vendor_id = :vendorId
      or (target_vendor_id is null and target_contact_email = :email))`,
    { ...person },
  );
