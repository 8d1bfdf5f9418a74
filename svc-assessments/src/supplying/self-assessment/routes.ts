// A company's answers to the profile's questions, from which its public score comes.
import { applyChanges, findDomain, readChanges } from '../../questionnaires/answers/changes';
import { requireCitable } from '../../questionnaires/answers/citable';
import { requireAllAnswered } from '../../questionnaires/answers/sheet';
import { securityProfile } from '../../questionnaires/definitions/catalog';
import type { Assessments } from '../../service';
import { learnFromProfile } from '../answer-library/learning';
import { publishScore } from '../profile/publish';
import {
  nextVersion,
  profileAnswers,
  recordScoreIfChanged,
  replaceAnswers,
} from '../profile/store';
import { viewProfile } from '../profile/view';

export function selfAssessmentRoutes(service: Assessments) {
  const { db, clock, route } = service;

  route('GET /api/vendors/:vendorId/assessment', ({ params }) =>
    viewProfile(db, params.vendorId, clock.now()),
  );

  route('POST /api/vendors/:vendorId/assessment', async ({ params, body, caller, audit }) => {
    const { vendorId } = params;
    const domain = findDomain(securityProfile.domains, body.domain, 'domain');
    audit({ target: domain.name });
    const changes = readChanges([domain], { ...body, responses: { [domain.id]: body.responses } });
    requireAllAnswered([domain], applyChanges([], changes));
    await requireCitable(db, changes, vendorId);

    return db.transaction(async (trx) => {
      const now = clock.now();
      const questionnaireVersion = securityProfile.version;
      const saved = await nextVersion(trx, { vendorId, questionnaireVersion, assessedAt: now });
      // Evidence is cited on a page of its own, so a save that names none keeps it.
      const before = await profileAnswers(trx, vendorId);
      const cited = before.map((it) => ({ ...it, comment: null }));
      await replaceAnswers(trx, saved, applyChanges(cited, changes), caller.account.id);
      await learnFromProfile(trx, vendorId, before, now);

      const score = await publishScore(service, trx, saved);
      const { overallScore, letterGrade } = score;
      if (overallScore !== null && letterGrade !== null) {
        await recordScoreIfChanged(trx, saved, { overallScore, letterGrade });
      }

      const assessment = score.assessments.find(({ id }) => id === domain.id);
      if (!assessment) throw new Error(`${domain.id} was saved whole, yet has no score`);
      return { assessment, profile: await viewProfile(trx, vendorId, now) };
    });
  });
}
