import type { Db, Trx } from '../database/connect';
import { hashSecret } from '../ids';

/** The companies that an event is about: its fields named `vendorId` or `…VendorId`. */
export const companiesIn = (payload: unknown): string[] =>
  Object.entries(payload ?? {}).flatMap(([name, value]) =>
    /(^v|V)endorId$/.test(name) && typeof value === 'string' ? [value] : [],
  );

export async function isAnyPurged(db: Db, vendorIds: string[]): Promise<boolean> {
  if (vendorIds.length === 0) return false;
  const found: unknown = await db('purgedCompanies')
    .whereIn('idHash', vendorIds.map(hashSecret))
    .first('idHash');
  return found !== undefined;
}

/** From now on this service drops every event about the company. Dead letters are retried, to go too. */
export async function rememberPurge(trx: Trx, vendorId: string) {
  await trx('purgedCompanies')
    .insert({ idHash: hashSecret(vendorId) })
    .onConflict('idHash')
    .ignore();
  await trx('inbox')
    .whereNotNull('deadAt')
    .whereRaw('strpos(payload::text, ?) > 0', [JSON.stringify(vendorId)])
    .update({ dueAt: trx.ref('createdAt'), deadAt: null, lastError: null });
}
