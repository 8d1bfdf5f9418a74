import { isScoredForm, kindOf } from '@attestry/contracts/assessments';
import { amendedTo, amendmentsIn, headingOf } from './amendments';
import { printed, printedAnswer } from './dates';
import type { Pages } from './pdf/pages';
import { colors, type Passage } from './pdf/typesetter';
import {
  answeredQuestions,
  evidenceOf,
  verdictLabels,
  type AnsweredQuestion,
  type AssessmentRecord,
} from './record';
import { passagesOf } from './report-review';
import { labelled } from './report-summary';

const toneColors = { positive: colors.success, neutral: colors.warning, negative: colors.danger };

const small = (text: string | false): Passage[] =>
  text ? [{ text, size: 7.5, color: colors.muted }] : [];

function controlsOf({ controls }: AnsweredQuestion) {
  const frameworks = {
    'NIST CSF': controls.nistCsf,
    'ISO 27001': controls.iso27001,
    'SOC 2': controls.soc2,
  };
  return Object.entries(frameworks)
    .filter(([, ids]) => ids.length > 0)
    .map(([name, ids]) => `${name} ${ids.join(', ')}`)
    .join(' · ');
}

function verdictOf(one: AnsweredQuestion) {
  const { answer, weight, mustPass, failed } = one;
  const { value, tone, points, flagged } = answer;
  const color = tone && value !== 'N/A' ? toneColors[tone] : undefined;
  const described = points === null ? kindOf(one).label : `${points} points`;
  const warning = failed ? 'Must-pass failed' : flagged && 'Flagged';
  return [
    {
      text: value ?? (one.isAnswered ? described : 'Not answered'),
      bold: Boolean(value ?? color),
      color,
    },
    ...(warning
      ? [{ text: warning, size: 7.5, color: colors.danger }]
      : small(mustPass && 'Must pass')),
    ...small(one.preferred === 'No' && 'No is the good answer'),
    ...small(
      isScoredForm(one) && weight !== 1 && (weight === 0 ? 'Not scored' : `Weight ${weight}`),
    ),
  ];
}

export function writeAnswers(pages: Pages, record: AssessmentRecord) {
  const questions = answeredQuestions(record);
  const threadOn = (id: number) =>
    record.review.threads.find(({ questionId }) => questionId === id)?.messages ?? [];

  if (questions.length === 0) return;
  pages.heading('Answers');
  if (questions.some(controlsOf)) {
    pages.write(
      small('The related controls are model-labelled: a guide, not an official mapping.'),
    );
  }
  for (const { id, name } of record.submission.domainScores) {
    pages.subheading(name);
    pages.table(
      { Ref: 12, Question: 72, Answer: 16 },
      questions
        .filter(({ domainId }) => domainId === id)
        .map((one) => [
          [{ text: one.label }],
          [
            { text: one.question },
            ...small(controlsOf(one)),
            ...labelled('Answer', printedAnswer(one.kind, one.answer.text ?? '')),
            ...labelled(
              one.answer.value === 'N/A' ? 'Why it does not apply' : 'Comment',
              one.answer.comment,
            ),
            ...labelled('Evidence', one.answer.evidence.map(({ title }) => title).join('\n')),
            ...amendmentsIn(record, one.id).flatMap((amendment) => [
              { text: headingOf(amendment), size: 7.5, color: colors.warning },
              { text: printedAnswer(one.kind, amendedTo(amendment)), bold: true },
              ...(amendment.note ? [{ text: amendment.note }] : []),
            ]),
            ...passagesOf(record, threadOn(one.id)),
          ],
          verdictOf(one),
        ]),
    );
  }
}

function reviewOf({ review }: ReturnType<typeof evidenceOf>[number]): Passage[] {
  if (!review) return [];
  const { verdict, reviewedAt, reviewedBy, note } = review;
  const color = verdict === 'accepted' ? colors.success : colors.danger;
  return [
    { text: verdictLabels[verdict], bold: true, color },
    ...small(`${printed.time(reviewedAt)} by ${reviewedBy}`),
    ...labelled('Note', note),
  ];
}

export function writeEvidence(pages: Pages, record: AssessmentRecord) {
  const files = evidenceOf(record);
  pages.heading('Evidence');
  if (files.length === 0) pages.write([{ text: 'No document was cited or attached.' }]);

  pages.table(
    { Document: 52, Validity: 28, 'Cited by': 20 },
    files.map((file) => [
      [
        { text: file.title, bold: true },
        ...small(file.categoryLabel !== file.title && file.categoryLabel),
        ...small(file.fileName),
        ...reviewOf(file),
      ],
      [
        ...small(!file.issuer && !file.issueDate && !file.expiryDate && 'Not stated'),
        ...labelled('Issuer', file.issuer),
        ...labelled('Issued', printed.day(file.issueDate)),
        ...labelled(file.expired ? 'Expired' : 'Expires', printed.day(file.expiryDate)),
      ],
      [{ text: file.citedBy.join(', ') || 'Attached' }],
    ]),
  );
}
