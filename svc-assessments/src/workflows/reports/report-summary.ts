import {
  outcomeLabels,
  recordingWords,
  riskInWords,
  type DecisionOutcome,
} from '@attestry/contracts/assessments';
import { amendmentsIn } from './amendments';
import { printed } from './dates';
import type { Pages } from './pdf/pages';
import { colors, type Passage } from './pdf/typesetter';
import { answeredQuestions, particularsOf, scoreOf, type AssessmentRecord } from './record';

export const outcomeColors: Record<DecisionOutcome, string> = {
  approved: colors.success,
  approved_with_conditions: colors.warning,
  rejected: colors.danger,
};

export const labelled = (label: string, text: string | null): Passage[] =>
  text ? [{ text: label, size: 7.5, color: colors.muted }, { text }] : [];

function decisionOf({ review, submission }: AssessmentRecord): Passage[] {
  const decision = review.decisions.find(
    (one) => one.standing && one.revision === submission.revision,
  );
  if (!decision) return [{ text: 'No decision stands on this revision.' }];

  const { outcome, decidedAt, decidedBy, conditions, reason } = decision;
  return [
    { text: outcomeLabels[outcome], bold: true, size: 12, color: outcomeColors[outcome] },
    { text: `${printed.time(decidedAt)} by ${decidedBy ?? submission.requestor.companyName}` },
    ...labelled('Conditions', conditions),
    ...labelled('Reason', reason),
  ];
}

function resultOf({ submission, questionnaire, evidenceReview }: AssessmentRecord): Passage[] {
  const { riskLevel, maturityScore, evidenceScore, answers } = submission;
  if (questionnaire.domains.length === 0)
    return [{ text: scoreOf(submission), bold: true, size: 12 }];
  const scored = answers.filter(({ points }) => points !== null);
  const inPlace = scored.filter(({ tone }) => tone === 'positive');
  const evidenced = inPlace.filter(({ backing }) => backing === 'backed');
  const risk = riskLevel
    ? `, ${riskInWords(riskLevel, submission.failedMustPass.length).toLowerCase()}`
    : '';
  const accepted = evidenceReview?.documents.some(({ review }) => review)
    ? evidenceReview.acceptedScore
    : null;
  const maturity = maturityScore === null ? '' : ` Maturity ${maturityScore}%.`;

  return [
    { text: scoreOf(submission) + risk, bold: true, size: 12 },
    {
      text: `${questionnaire.scale.name}: ${inPlace.length} of ${scored.length}, ${evidenced.length} with evidence.${maturity}`,
    },
    ...(evidenceScore === null
      ? []
      : [
          {
            text: `Evidence-backed score at export: ${evidenceScore}%. It counts the answers that have a current document on file, whatever that document says.`,
          },
        ]),
    ...(accepted === null
      ? []
      : [{ text: `Counting only the documents that the buyer has accepted: ${accepted}%.` }]),
  ];
}

function mustPassOf(record: AssessmentRecord): Passage[] {
  const asked = answeredQuestions(record).filter(({ mustPass }) => mustPass);
  const failed = asked.filter((question) => question.failed);
  if (failed.length === 0)
    return [{ text: asked.length > 0 ? `None failed, of ${asked.length}.` : 'None asked.' }];

  return [
    { text: `${failed.length} of ${asked.length} failed`, bold: true, color: colors.danger },
    ...failed.map(({ label, question }) => ({ text: `${label}. ${question}` })),
  ];
}

function findingsOf({ review: { findings } }: AssessmentRecord) {
  const count = (...statuses: string[]) =>
    findings.filter((one) => statuses.includes(one.status)).length;
  if (findings.length === 0) return 'None raised.';
  return `${count('open', 'answered')} open, ${count('accepted')} accepted as a risk, ${count('resolved')} resolved.`;
}

function amendedOf(record: AssessmentRecord): Passage[] {
  const amended = answeredQuestions(record).filter(({ id }) => amendmentsIn(record, id).length > 0);
  if (amended.length === 0) return [];
  const text = `Since amended by the supplier: ${amended.map(({ label }) => `answer ${label}`).join(', ')}. The score is of the answers as submitted.`;
  return [{ text, color: colors.warning }];
}

export function writeSummary(pages: Pages, record: AssessmentRecord) {
  const { submission, questionnaire } = record;
  const { explanation, grades } = questionnaire.scale;
  const note = (text: string) => ({ text, size: 8, color: colors.muted });

  pages.write([
    { text: `${record.siteName} · Assessment report`, bold: true, color: colors.brand },
    { text: submission.targetCompanyName, bold: true, size: 20 },
    note(
      `${submission.recorded ? recordingWords(submission.recorded, submission.requestor.companyName) : 'The answers are the supplier’s own statements'}. Findings, messages and decisions are as they stood at export.`,
    ),
    ...(submission.side === 'requestor'
      ? [
          note(
            'This is the buyer’s copy: it holds reasons and private notes that the supplier does not see.',
          ),
        ]
      : []),
  ]);

  pages.heading('Outcome');
  pages.facts([
    ['Decision', decisionOf(record)],
    ['Result', [...resultOf(record), ...amendedOf(record)]],
    ['Must-pass questions', mustPassOf(record)],
    ['Findings', [{ text: findingsOf(record) }]],
  ]);

  pages.heading('Particulars');
  pages.facts(particularsOf(record, printed).map(([label, text]) => [label, [{ text }]]));

  if (questionnaire.domains.length === 0) return;
  pages.heading('Score by domain', Math.min(300, 80 + 15 * submission.domainScores.length));
  for (const { name, finalScore } of submission.domainScores) pages.bar(name, finalScore);
  pages.skip(6);
  pages.write([
    note(
      `${explanation} Grades: ${grades.map(({ label, from }) => `${label} from ${from}`).join(', ')}.`,
    ),
  ]);
}
