import { minutes } from '@attestry/service-kit';
import type { Vendors } from '../service';
import { deleteLapsedSignIns } from '../sign-in/store';

export function forgetExpiredSecrets({ every, db, clock }: Vendors) {
  every('forget-expired-secrets', minutes(10), async () => {
    const now = clock.now();
    for (const table of ['verificationCodes', 'proofs', 'signups']) {
      await db(table).where('expiresAt', '<=', now).delete();
    }
    await deleteLapsedSignIns(db, now);
  });
}
