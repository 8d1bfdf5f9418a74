import type { Notify } from '../service';

// `sent` is final: no later failure outranks it, in whatever order the reports arrive.
const versions = { failed: 1, sent: 2 };

/** Tells svc-assessments what became of an invitation, once for each status. */
export function reportInvitation(
  { db, clock, emit }: Notify,
  { assessmentId, invitationId }: { assessmentId: string; invitationId: string },
  status: keyof typeof versions,
) {
  const version = versions[status];
  return db.transaction(async (trx) => {
    const changed = await trx('invitationDeliveries')
      .insert({ invitationId, version })
      .onConflict('invitationId')
      .merge()
      .where('invitationDeliveries.version', '<', version)
      .returning('version');
    if (changed.length === 0) return;

    const at = clock.now().toISOString();
    const report = { assessmentId, invitationId, version, status, at };
    await emit(trx, 'invitation.delivery-changed', report);
  });
}
