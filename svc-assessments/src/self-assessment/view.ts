import type { SelfAssessment } from '@attestry/contracts/assessments';
import type { Db } from '@attestry/service-kit';
import { presentAnswers } from '../answers/presenter';
import { citedIds, sheetOf } from '../answers/sheet';
import { presentDocument } from '../documents/presenter';
import { currentDocuments } from '../documents/store';
import { securityProfile } from '../questionnaires/catalog';
import { scoreProfile, targetFor } from '../scoring/profile-score';
import { recommend } from '../scoring/recommendations';
import { findProfile, profileAnswers, scoreHistory } from './store';

export async function viewProfile(db: Db, vendorId: string, now: Date): Promise<SelfAssessment> {
  const profile = await findProfile(db, vendorId);
  const answers = await profileAnswers(db, vendorId);
  const documents = await currentDocuments(db, vendorId, citedIds(answers));
  const history = await scoreHistory(db, vendorId);

  const sheet = sheetOf(answers);
  const score = scoreProfile(sheet);
  const evidence = documents.map((document) => presentDocument(document, now));
  return {
    ...score,
    securityScore: score.overallScore,
    questionnaireVersion: profile?.questionnaireVersion ?? securityProfile.version,
    assessedAt: profile?.assessedAt.toISOString() ?? null,
    completedDomains: score.assessments.length,
    totalDomains: securityProfile.domains.length,
    answers: presentAnswers(securityProfile, answers, evidence),
    target: targetFor(score.overallScore),
    recommendations: recommend(sheet),
    history: history.map((past) => ({ ...past, at: past.at.toISOString() })),
  };
}
