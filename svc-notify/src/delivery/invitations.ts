import { inBatches, type Db, type Emit } from '@attestry/service-kit';
import type { Notify } from '../service';

// `sent` is final: no later failure outranks it, in whatever order the reports arrive.
const versions = { failed: 1, sent: 2 };

interface Invitation {
  assessmentId: string;
  invitationId: string;
}

interface DeliveryRow extends Invitation {
  version: number;
  changedAt: Date;
}

const publish = (db: Db, emit: Emit, { changedAt, ...row }: DeliveryRow) =>
  emit(db, 'invitation.delivery-changed', {
    ...row,
    status: row.version === versions.sent ? 'sent' : 'failed',
    at: changedAt.toISOString(),
  });

/** Tells svc-assessments what became of an invitation, once for each status. */
export function reportInvitation(
  { db, clock, emit }: Notify,
  { assessmentId, invitationId }: Invitation,
  status: keyof typeof versions,
) {
  const row = { assessmentId, invitationId, version: versions[status], changedAt: clock.now() };
  return db.transaction(async (trx) => {
    const changed = await trx('invitationDeliveries')
      .insert(row)
      .onConflict('invitationId')
      .merge()
      .where('invitationDeliveries.version', '<', row.version)
      .returning('version');
    if (changed.length > 0) await publish(trx, emit, row);
  });
}

export function republishDeliveries({ db, emit, onRepublish }: Notify) {
  onRepublish(async () => {
    for await (const rows of inBatches<DeliveryRow>(db('invitationDeliveries'), 'invitationId')) {
      for (const row of rows) await publish(db, emit, row);
    }
  });
}
