// Tells a supplier which of its weak controls to mend first.
import { severities, type Answer, type ControlToFix } from '@attestry/contracts/assessments';
import { lookUpCompanies, presentCompany } from '../../base/companies';
import { sheetOf } from '../../questionnaires/answers/sheet';
import { questionsOf, securityProfile } from '../../questionnaires/definitions/catalog';
import { wordingKey } from '../../questionnaires/definitions/wording';
import { gainFrom } from '../../questionnaires/scoring/recommendations';
import type { Assessments } from '../../service';
import { viewProfile } from '../profile/view';
import { demandsOn } from './demands';

const outsideProfile = { profileQuestionId: null, answer: null, points: 0, evidencePoints: 0 };

const profileControls = (answers: Answer[]) =>
  questionsOf(securityProfile).map(({ id, question }): ControlToFix => {
    const answer = answers.find(({ questionId }) => questionId === id);
    const points = answer?.points ?? 0;
    return {
      control: question,
      profileQuestionId: id,
      answer: answer?.value && answer.value !== 'N/A' ? answer.value : null,
      points: gainFrom(points),
      evidencePoints: gainFrom(answer?.backing === 'backed' ? points : 0),
      mustPassFor: [],
      findings: [],
    };
  });

/** In order of weight: each figure only breaks a tie in the one before it. */
const gainsOf = ({ mustPassFor, findings, points, evidencePoints }: ControlToFix) => [
  mustPassFor.length,
  ...severities.map((level) => findings.filter(({ severity }) => severity === level).length),
  points,
  evidencePoints,
];

function byGain(one: ControlToFix, other: ControlToFix) {
  const ours = gainsOf(one);
  return (
    gainsOf(other)
      .map((theirs, index) => theirs - (ours[index] ?? 0))
      .find(Boolean) ?? 0
  );
}

export function fixFirstRoutes({ db, call, clock, route }: Assessments) {
  route('GET /api/vendors/:vendorId/assessment/fix-first', async ({ params: { vendorId } }) => {
    const { answers } = await viewProfile(db, vendorId, clock.now());
    const demands = await demandsOn(db, vendorId, sheetOf(answers));
    const customers = await lookUpCompanies(
      call,
      demands.map(({ assessment }) => assessment.requestorVendorId),
    );

    const controls = new Map(profileControls(answers).map((it) => [wordingKey(it.control), it]));
    for (const { control, assessment, finding } of demands) {
      const key = wordingKey(control);
      const entry = controls.get(key) ?? {
        ...outsideProfile,
        control,
        mustPassFor: [],
        findings: [],
      };
      controls.set(key, entry);

      const { companyName } = presentCompany(customers.get(assessment.requestorVendorId));
      const from = { assessmentId: assessment.id, customer: companyName };
      if (finding) entry.findings.push({ ...finding, ...from });
      else entry.mustPassFor.push(from);
    }
    return [...controls.values()].filter((it) => gainsOf(it).some(Boolean)).sort(byGain);
  });
}
