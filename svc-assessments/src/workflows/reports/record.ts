import {
  eventWords,
  questionLabels,
  recordingWords,
  type Answer,
  type AssessmentDetail,
  type Comparison,
  type EvidenceReview,
  type Questionnaire,
  type Review,
  type ReviewMessage,
} from '@attestry/contracts/assessments';
import { wordsOf as answerWordsOf, isAnswerTo } from '../../questionnaires/answers/sheet';
import { askedOf, questionsOf } from '../../questionnaires/definitions/catalog';
import type { Dates } from './dates';

/** All that an export says. It holds only what the reader's pages would show. */
export interface AssessmentRecord {
  submission: AssessmentDetail;
  questionnaire: Questionnaire;
  review: Review;
  /** What the buyer made of the documents. Null in the supplier's copy. */
  evidenceReview: EvidenceReview | null;
  comparisons: Comparison[];
  siteName: string;
  exportedBy: string;
  exportedAt: string;
}

export const scoreOf = (result: { finalScore: number | null; overallGrade: string | null }) =>
  result.finalScore === null ? 'Not scored' : `${result.finalScore}%, grade ${result.overallGrade}`;

export const baselineOf = ({ since, baseline }: Comparison, dates: Dates) =>
  since === 'revision'
    ? `revision ${baseline.revision}`
    : `the assessment submitted on ${dates.day(baseline.submittedAt)}`;

const noAnswer: Omit<Answer, 'questionId' | 'domainId'> = {
  value: null,
  text: null,
  tone: null,
  points: null,
  flagged: false,
  comment: null,
  evidence: [],
  backing: 'none',
};

/** Each question that was asked, in order, with its answer. */
export function answeredQuestions({ submission, questionnaire }: AssessmentRecord) {
  const labels = questionLabels(questionnaire.domains);
  const sections = new Map(questionnaire.domains.map(({ id, name }) => [id, name]));
  const answers = new Map(submission.answers.map((answer) => [answer.questionId, answer]));

  return questionsOf(askedOf(questionnaire, answerWordsOf(submission.answers))).map((question) => {
    const answer = answers.get(question.id) ?? noAnswer;
    const documentIds = answer.evidence.map(({ id }) => id);
    return {
      ...question,
      answer,
      isAnswered: isAnswerTo(question, { ...answer, questionId: question.id, documentIds }),
      label: labels.get(question.id) ?? '',
      section: sections.get(question.domainId) ?? '',
      failed: submission.failedMustPass.includes(question.id),
    };
  });
}

export type AnsweredQuestion = ReturnType<typeof answeredQuestions>[number];

export const kindOfQuestion = ({ questionnaire }: AssessmentRecord, questionId: number) =>
  questionsOf(questionnaire).find(({ id }) => id === questionId)?.kind;

/** Each file that was cited or attached, once, with the questions that cite it and its review. */
export function evidenceOf(record: AssessmentRecord) {
  const files = new Map(
    record.submission.attachments.map((file) => [file.id, { ...file, citedBy: [] as string[] }]),
  );
  for (const { answer, label } of answeredQuestions(record)) {
    for (const file of answer.evidence) {
      files.set(file.id, { ...file, citedBy: [...(files.get(file.id)?.citedBy ?? []), label] });
    }
  }
  const reviews = new Map(record.evidenceReview?.documents.map(({ id, review }) => [id, review]));
  return [...files.values()].map((file) => ({ ...file, review: reviews.get(file.id) ?? null }));
}

export const verdictLabels = { accepted: 'Accepted', rejected: 'Rejected' };

export function authorOf(
  { submission, siteName }: AssessmentRecord,
  { kind, author, side }: ReviewMessage,
) {
  if (kind === 'lapsed') return siteName;
  return (
    author ?? (side === 'target' ? submission.targetCompanyName : submission.requestor.companyName)
  );
}

export const wordsOf = ({ kind, acceptedUntil, text, documents }: ReviewMessage, dates: Dates) =>
  [
    eventWords(kind, dates.day(acceptedUntil)),
    text,
    ...documents.map(({ title, fileName }) => `Attached: ${title} (${fileName})`),
  ]
    .filter(Boolean)
    .join('\n');

/** Who was assessed, by whom, on what and when. */
export function particularsOf(
  record: AssessmentRecord,
  dates: Dates,
): [label: string, value: string][] {
  const { submission, review, exportedAt, exportedBy } = record;
  const { target, requestor, targetContactName, targetContactEmail } = submission;
  const { recorded, completedQuestions, totalQuestions } = submission;
  const submitted = review.revisions.filter(({ submittedAt }) => submittedAt).length;
  const company = (party: typeof target) =>
    party?.mailDomain
      ? `${party.companyName}\nVerified email at ${party.mailDomain}`
      : party?.companyName;

  const facts: [string, string | null | undefined][] = [
    ['Supplier', submission.targetCompanyName],
    ['Answered by', recorded ? null : company(target)],
    [
      'Source',
      recorded && `${recordingWords(recorded, requestor.companyName)}, ${dates.time(recorded.at)}`,
    ],
    [
      'Answered',
      recorded && totalQuestions > 0
        ? `${completedQuestions} of ${totalQuestions} questions. The rest are left out of the score.`
        : null,
    ],
    ['Contact', [targetContactName, targetContactEmail].filter(Boolean).join('\n')],
    ['Requested by', company(requestor)],
    [
      'Questionnaire',
      `${submission.questionnaireName}, version ${submission.questionnaireVersion}`,
    ],
    ['Revision', `${submission.revision} of ${submitted} submitted`],
    ['Sent', dates.time(submission.invitedAt)],
    recorded
      ? ['Reviewed', dates.day(submission.completedAt)]
      : ['Submitted', dates.time(submission.completedAt)],
    ['Exported', `${dates.time(exportedAt)} by ${exportedBy}`],
    ['Assessment id', submission.id],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value]] : []));
}
