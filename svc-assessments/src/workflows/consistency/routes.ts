// Shows either side the answers that contradict what else is known of the supplier.
import type { AssessmentSide, ConsistencyCheck } from '@attestry/contracts/assessments';
import { documentsOf } from '../../assessment/answering/documents';
import { loadAsParty } from '../../assessment/exchange/steps';
import type { Assessment } from '../../assessment/lifecycle/store';
import { lastSubmitted } from '../../assessment/review/policy';
import { loadSubmission } from '../../assessment/review/submission';
import { answersOf } from '../../assessment/revisions/store';
import { lookUpCompanies } from '../../base/companies';
import { documentsOnProfile } from '../../base/document-copies';
import { askedAnswers, citedIds, sheetOf } from '../../questionnaires/answers/sheet';
import { questionsOf } from '../../questionnaires/definitions/catalog';
import { questionnaireOf } from '../../questionnaires/definitions/versions';
import { standardIdOf } from '../../questionnaires/definitions/wording';
import { scoreProfile } from '../../questionnaires/scoring/profile-score';
import type { Assessments } from '../../service';
import { profileAnswers } from '../../supplying/profile/store';
import { ownRules, sharedRules, type SharedFacts } from './rules';

async function checksOf(
  { db, call, clock }: Assessments,
  assessment: Assessment,
  side: AssessmentSide,
): Promise<ConsistencyCheck[]> {
  const vendorId = assessment.targetVendorId;
  if (!vendorId) return [];

  const questionnaire = await questionnaireOf(db, assessment);
  const answers = askedAnswers(questionnaire, await answersOf(db, [assessment]));
  const given = await documentsOf(db, assessment, answers);
  const company = (await lookUpCompanies(call, [vendorId])).get(vendorId);
  const listed = company?.status === 'listed' ? company : undefined;
  const profile = sheetOf(await profileAnswers(db, vendorId));

  const ownIds = new Map(
    questionsOf(questionnaire).flatMap((question) => {
      const standardId = standardIdOf(question);
      // The rules take Yes as the claim, which it is not where the buyer prefers No.
      return standardId && question.preferred === 'Yes' ? [[standardId, question.id] as const] : [];
    }),
  );
  const [sheet, cited] = [sheetOf(answers), citedIds(answers)];
  const shared: SharedFacts = {
    now: clock.now(),
    answers: new Map(
      [...ownIds].flatMap(([standardId, id]) => {
        const value = sheet.get(id);
        return value ? [[standardId, value] as const] : [];
      }),
    ),
    documents: [...given, ...(listed ? await documentsOnProfile(db, vendorId) : [])],
    cited: given.filter(({ id }) => cited.includes(id)),
    frameworks: listed?.frameworks ?? [],
    profileDomains: listed ? scoreProfile(profile).assessments : [],
  };

  const found = Object.entries(sharedRules).map(([rule, check]) => ({
    rule,
    supplierOnly: false,
    conflicts: check(shared),
  }));
  if (side === 'target') {
    const own = { ...shared, profileAnswers: profile };
    found.push(
      ...Object.entries(ownRules).map(([rule, check]) => ({
        rule,
        supplierOnly: true,
        conflicts: check(own),
      })),
    );
  }
  return found.flatMap(({ conflicts, ...rule }) =>
    conflicts.map(({ message, about }) => ({
      ...rule,
      message,
      questionIds: about.flatMap((standardId) => ownIds.get(standardId) ?? []),
    })),
  );
}

export function consistencyRoutes(service: Assessments) {
  service.route('GET /api/risk-assessments/:assessmentId/checks', async (request) => {
    const { assessment, side } = await loadAsParty(service, request);
    if (side === 'target') return checksOf(service, assessment, side);

    // A draft is the supplier's alone.
    if (lastSubmitted(assessment) === 0) return [];
    const { submission } = await loadSubmission(service, { ...request, query: {} });
    return checksOf(service, submission, side);
  });
}
