import { newId, type Db } from '@attestry/service-kit';
import { appendEntry } from '../../base/audit/audit-log';
import type { EncryptionKeys } from '../../service';
import { seal, unseal, unsealWith } from '../sealing';

/** Each table that has a `sealedSecret`, with the column that it is bound to. */
export const sealedTables = { second_factors: 'account_id', sign_on_providers: 'vendor_id' };

/** Brings every secret under `ENCRYPTION_KEY`. It can run beside the service, and be run again. */
export async function resealSecrets(db: Db, keys: EncryptionKeys, now: Date) {
  const counts = { changed: 0, current: 0, unreadable: 0 };
  for (const [table, owner] of Object.entries(sealedTables)) {
    const rows = await db(table).select<{ id: string; sealedSecret: string }[]>(
      `${owner} as id`,
      'sealedSecret',
    );
    for (const { id, sealedSecret } of rows) {
      const secret = unseal(keys, id, sealedSecret);
      if (!secret) counts.unreadable++;
      else if (unsealWith(keys.ENCRYPTION_KEY, id, sealedSecret)) counts.current++;
      else {
        // One that has been replaced meanwhile is left alone.
        counts.changed += await db(table)
          .where({ [owner]: id, sealedSecret })
          .update({ sealedSecret: seal(keys.ENCRYPTION_KEY, id, secret) });
      }
    }
  }

  if (counts.changed > 0) {
    await db.transaction((trx) =>
      appendEntry(trx, newId(), {
        accountId: 'operator',
        accountEmail: 'The operator',
        action: 'attestry reencrypt',
        description: 'Encrypt the stored secrets under a new key',
        subject: { secrets: String(counts.changed) },
        at: now.toISOString(),
      }),
    );
  }
  return counts;
}
