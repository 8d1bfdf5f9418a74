import { newId, type Db } from '@attestry/service-kit';
import { credentialMatches, hashCredential } from '../../base/accounts/credentials';
import { accounts, findAccount } from '../../base/accounts/store';
import { appendEntry } from '../../base/audit/audit-log';
import { apiTokens } from '../api-tokens/store';
import { secondFactors } from '../second-factor/store';
import { endSignIns } from '../sign-in/store';

/**
 * Makes this address an admin with this code. A change ends the account's sign-ins and tokens.
 * Only the command removes the second factor and enables the account: a setting is read at every
 * start, and must not.
 */
export async function ensureAdmin(
  db: Db,
  { email, code }: { email: string; code: string },
  now: Date,
  { byCommand = false } = {},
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
    if (existing) await apiTokens(trx).where({ accountId: existing.id }).delete();
    if (existing && byCommand) {
      await secondFactors(trx).where({ accountId: existing.id }).delete();
      await accounts(trx).where({ id: existing.id }).update({ disabledAt: null });
    }

    await appendEntry(trx, newId(), {
      accountId: 'operator',
      accountEmail: 'The operator',
      action: byCommand ? 'attestry admin create' : 'attestry start',
      description:
        existing && byCommand
          ? "Replace an admin's code, and remove their second factor"
          : "Set an admin's code",
      target: email,
      subject: {},
      at: now.toISOString(),
    });
  });
}
