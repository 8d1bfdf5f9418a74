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
