import { days, later, minutes } from '@attestry/service-kit';
import { secondFactors } from '../identity/second-factor/store';
import { deleteLapsedSignIns } from '../identity/sign-in/store';
import type { Vendors } from '../service';
import { invitations } from './teams/store';

export function forgetExpiredSecrets({ every, db, clock }: Vendors) {
  every('forget-expired-secrets', minutes(10), async () => {
    const now = clock.now();
    for (const table of ['verificationCodes', 'proofs', 'signups', 'signOnAttempts']) {
      await db(table).where('expiresAt', '<=', now).delete();
    }
    await secondFactors(db)
      .whereNull('confirmedAt')
      .where('createdAt', '<', later(now, -days(1)))
      .delete();
    // An expired invitation stays listed for a while, so that its owner can send it again.
    await invitations(db)
      .where('expiresAt', '<', later(now, -days(30)))
      .delete();
    await deleteLapsedSignIns(db, now);
  });
}
