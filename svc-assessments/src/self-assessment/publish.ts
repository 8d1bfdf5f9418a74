import { inBatches, type Db, type Emit } from '@attestry/service-kit';
import { sheetOf } from '../answers/sheet';
import { scoreProfile } from '../scoring/profile-score';
import type { Assessments } from '../service';
import { profileAnswers, type Profile } from './store';

/** Scores a profile as it stands, and tells those who keep a copy. Call it with the profile locked. */
export async function publishScore(
  trx: Db,
  emit: Emit,
  { vendorId, version, assessedAt }: Profile,
) {
  const score = scoreProfile(sheetOf(await profileAnswers(trx, vendorId)));
  await emit(trx, 'profile-score.changed', {
    ...score,
    vendorId,
    version,
    assessedAt: assessedAt.toISOString(),
  });
  return score;
}

export function republishScores({ db, emit, onRepublish }: Assessments) {
  onRepublish(async () => {
    for await (const batch of inBatches<Profile>(db('profiles'), 'vendorId')) {
      for (const { vendorId } of batch) {
        await db.transaction(async (trx) => {
          const profile = await trx<Profile>('profiles').where({ vendorId }).forUpdate().first();
          if (profile) await publishScore(trx, emit, profile);
        });
      }
    }
  });
}
