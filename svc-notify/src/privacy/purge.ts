import type { EventPayload } from '@attestry/contracts/events';
import { rememberPurge, type Db } from '@attestry/service-kit';

// By whole words, so that one address is not taken for the end of a longer one.
const namesAnAddress = `regexp_split_to_array(title || ' ' || text || ' ', '[.,:;)]*\\s+[(]*') && ?`;

export function eraseCompany(db: Db, { purgedId, members }: EventPayload<'company.purged'>) {
  const deleted = members.filter(({ accountDeleted }) => accountDeleted);
  return db.transaction(async (trx) => {
    await rememberPurge(trx, purgedId);
    await trx('notifications').whereRaw('? = any(about_vendor_ids)', [purgedId]).delete();
    if (deleted.length === 0) return;

    await trx('notifications')
      .whereIn(
        'accountId',
        deleted.map(({ accountId }) => accountId),
      )
      .orWhereRaw(namesAnAddress, [deleted.map(({ email }) => email)])
      .delete();
  });
}

export const eraseDeliveries = (
  db: Db,
  { assessmentIds }: EventPayload<'company.assessments-erased'>,
) => db('invitationDeliveries').whereIn('assessmentId', assessmentIds).delete();
