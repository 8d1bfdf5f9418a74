import { monthOf } from '@attestry/contracts';
import type { Partner } from '@attestry/contracts/vendors';
import { keepPlan, listSql, rowsOf, type Db } from '@attestry/service-kit';
import type { Vendor } from '../../base/companies/store';
import { activitySql, type Activity } from '../activity/store';
import {
  documentFrom,
  documentsSql,
  type DocumentCopy,
  type DocumentInJson,
} from '../copies/documents';
import { partnersSql } from '../partners/store';

/** A company with all that its profile shows, as of `now`. */
export interface Details {
  vendor: Vendor;
  partners: Partner[];
  documents: DocumentCopy[];
  activity: Activity;
  now: Date;
}

interface Row {
  vendorId: string;
  partners: Partner[];
  documents: DocumentInJson[];
  activity: Activity | null;
}

const detailsSql = `
  select vendor_id, ${partnersSql} as partners, ${documentsSql} as documents, ${activitySql} as activity
  from unnest(${listSql(':ids')}) as wanted (vendor_id)`;

/** One query, however many companies. Returns the function that puts one together. */
export async function loadDetails(db: Db, companies: Vendor[], now: Date) {
  const bindings = { ids: companies.map(({ id }) => id), month: monthOf(now) };
  const rows = companies.length > 0 ? await rowsOf<Row>(db, detailsSql, bindings, keepPlan) : [];
  const rowOf = new Map(rows.map((row) => [row.vendorId, row]));

  return (vendor: Vendor): Details => {
    const { partners = [], documents = [], activity } = rowOf.get(vendor.id) ?? {};
    return {
      vendor,
      now,
      partners,
      documents: documents.map(documentFrom),
      activity: activity ?? { views: 0, downloads: 0 },
    };
  };
}
