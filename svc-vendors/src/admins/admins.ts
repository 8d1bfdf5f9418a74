import { newId, type Db } from '@attestry/service-kit';
import { credentialMatches, hashCredential } from '../accounts/credentials';
import { accounts, findAccount } from '../accounts/store';
import { endSignIns } from '../sign-in/store';

export const listAdmins = (db: Db) => accounts(db).where({ isAdmin: true }).orderBy('createdAt');

/** Makes this address an admin with this code. A change ends the account's sign-ins. */
export async function ensureAdmin(
  db: Db,
  { email, code }: { email: string; code: string },
  now: Date,
) {
  const existing = await findAccount(db, email);
  if (existing?.isAdmin && (await credentialMatches(existing.credentialHash, code))) return;

  const credentialHash = await hashCredential(code);
  await db.transaction(async (trx) => {
    await accounts(trx)
      .insert({ id: newId(), email, credentialHash, isAdmin: true, createdAt: now })
      .onConflict('email')
      .merge(['credentialHash', 'isAdmin']);
    if (existing) await endSignIns(trx, existing.id);
  });
}
