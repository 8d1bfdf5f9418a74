import { folded, vendors } from '../../base/companies/store';
import type { Vendors } from '../../service';

/**
 * Search and profiles are served from these copies, so they need no other service. The version
 * that is held already is written again, which is how a rebuild mends a damaged copy.
 */
export function keepCopies({ on, clock }: Vendors) {
  on('profile-score.changed', (score, { commit }) =>
    commit((trx) =>
      trx('vendors')
        .where({ id: score.vendorId })
        .where('scoreVersion', '<=', score.version)
        .update({
          scoreVersion: score.version,
          overallScore: score.overallScore,
          letterGrade: score.letterGrade,
          riskLevel: score.riskLevel,
          assessedAt: score.assessedAt,
          evidenceSteps: JSON.stringify(score.evidenceSteps),
          domainScores: JSON.stringify(score.assessments),
          achievements: JSON.stringify(score.achievements),
          updatedAt: trx.raw('greatest(updated_at, ?)', [score.assessedAt]),
        }),
    ),
  );

  on('published-answer.changed', ({ answerId: id, version, vendorId, published }, { commit }) =>
    commit(async (trx) => {
      const { topic, question, text, comment } = published ?? {};
      await trx('answerCopies')
        .insert({
          id,
          version,
          vendorId,
          published: published && JSON.stringify(published),
          questionKey: folded(trx, [topic, question].join('\n')),
          answerKey: folded(trx, [text, comment].join('\n')),
        })
        .onConflict('id')
        .merge()
        .where('answerCopies.version', '<=', version);
    }),
  );

  on('document.grant-changed', ({ accessRequestId: id, ...grant }, { commit }) =>
    commit((trx) =>
      trx('grantCopies')
        .insert({ ...grant, id })
        .onConflict('id')
        .merge()
        .where('grantCopies.version', '<=', grant.version),
    ),
  );

  on('document.changed', ({ documentId, assessmentId, deleted, ...document }, { commit }) =>
    commit(async (trx) => {
      const isOnProfile = !deleted && !assessmentId;
      const held = await trx('documentCopies')
        .where({ id: documentId })
        .first<{ version: number } | undefined>('version');
      await trx('documentCopies')
        .insert({ ...document, id: documentId, isOnProfile })
        .onConflict('id')
        .merge()
        .where('documentCopies.version', '<=', document.version);

      // The date of the last update is public, so what the public cannot see does not move it.
      if (
        (held?.version ?? 0) < document.version &&
        !assessmentId &&
        document.visibility !== 'private'
      ) {
        await vendors(trx).where({ id: document.vendorId }).update({ updatedAt: clock.now() });
      }
    }),
  );
}
