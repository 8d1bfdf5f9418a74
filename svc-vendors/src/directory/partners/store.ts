import type { Db } from '@attestry/service-kit';

export interface Partner {
  id: string;
  position: number;
  vendorId: string;
  partnerName: string;
  nameKey: string;
  partnerType: string | null;
  description: string | null;
  isSubprocessor: boolean;
  location: string | null;
}

export const partners = (db: Db) => db<Partner>('partners');

export const partnersOf = (db: Db, vendorIds: string[]) =>
  partners(db).whereIn('vendorId', vendorIds).orderBy('position');

/** The partners of `wanted.vendor_id`, in order, as one value. */
export const partnersSql = `(
  select coalesce(json_agg(json_build_object('id', id,
    'partnerName', partner_name, 'partnerType', partner_type, 'description', description,
    'isSubprocessor', is_subprocessor, 'location', location) order by position), '[]')
  from partners it where it.vendor_id = wanted.vendor_id)`;
