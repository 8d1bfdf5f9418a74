import {
  cellOf,
  changeLabels,
  findingStatusLabels,
  inWords,
  kindOf,
  outcomeLabels,
  questionLabels,
  severityLabels,
  type ComparedAnswer,
} from '@attestry/contracts/assessments';
import type { Cell, Table } from '../../base/spreadsheets';
import { amendedTo, amendmentsIn } from './amendments';
import { sortable } from './dates';
import {
  answeredQuestions,
  authorOf,
  baselineOf,
  evidenceOf,
  particularsOf,
  scoreOf,
  verdictLabels,
  wordsOf,
  type AssessmentRecord,
} from './record';

type Column<Item> = [header: string, width: number, cell: (item: Item) => Cell];

const table = <Item>(name: string, items: Item[], columns: Column<Item>[]): Table => ({
  name,
  columns: columns.map(([header, width]) => ({ header, width })),
  rows: items.map((item) => columns.map(([, , cell]) => cell(item))),
});

const yesOrNo = (value: boolean) => (value ? 'Yes' : 'No');

function answers(record: AssessmentRecord) {
  const rows = answeredQuestions(record).map((one) => ({
    ...one,
    amended: amendmentsIn(record, one.id).at(-1),
  }));
  return table('Answers', rows, [
    ['Section', 24, (one) => one.section],
    ['Reference', 11, (one) => one.label],
    ['Question', 60, (one) => one.question],
    ['Type', 10, (one) => kindOf(one).label],
    ['Weight', 8, (one) => one.weight],
    ['Must pass', 11, (one) => yesOrNo(one.mustPass)],
    ['Answer', 24, (one) => cellOf(one, inWords(one.answer))],
    ['Points', 8, ({ answer }) => answer.points],
    [
      'Flag',
      16,
      (one) => (one.failed ? 'Must-pass failed' : one.answer.flagged ? 'Flagged' : null),
    ],
    ['Comment', 48, ({ answer }) => answer.comment],
    ['Evidence', 32, ({ answer }) => answer.evidence.map(({ title }) => title).join('\n')],
    ['Amended to', 24, ({ amended }) => (amended ? amendedTo(amended) : null)],
    ['Amended on', 22, ({ amended }) => sortable.time(amended?.sentAt ?? null)],
    ['Amendment note', 48, ({ amended }) => amended?.note ?? null],
    ['Preferred answer', 17, (one) => (kindOf(one).carrier === 'value' ? one.preferred : null)],
    ['Options', 32, (one) => one.options.map(({ value }) => value).join('\n')],
  ]);
}

function summary(record: AssessmentRecord) {
  const { submission, questionnaire, evidenceReview } = record;
  const facts: [string, Cell][] = [
    ...particularsOf(record, sortable),
    [questionnaire.scale.name, scoreOf(submission)],
    ['Evidence-backed score at export (%)', submission.evidenceScore],
    ...(evidenceReview
      ? [
          ['Counting only accepted documents (%)', evidenceReview.acceptedScore] satisfies [
            string,
            Cell,
          ],
        ]
      : []),
    ['Risk level', submission.riskLevel],
    ['Maturity (%)', submission.maturityScore],
    ['Must-pass questions failed', submission.failedMustPass.length],
    ...submission.domainScores.map(({ name, finalScore }): [string, Cell] => [
      `${name} (%)`,
      finalScore ?? 'Not scored',
    ]),
  ];
  return table('Summary', facts, [
    ['Item', 34, ([label]) => label],
    ['Value', 60, ([, value]) => value],
  ]);
}

function reviewTables(record: AssessmentRecord) {
  const { revisions, findings, decisions, threads, amendments } = record.review;
  const labels = questionLabels(record.questionnaire.domains);
  const messages = [
    ...threads.flatMap(({ questionId, messages }) =>
      messages.map((message) => ({ ...message, about: `Question ${labels.get(questionId)}` })),
    ),
    ...findings.flatMap(({ number, history }) =>
      history.map((message) => ({ ...message, about: `Finding ${number}` })),
    ),
  ];

  return [
    table('Findings', findings, [
      ['Number', 9, (one) => one.number],
      ['Title', 40, (one) => one.title],
      ['Description', 56, (one) => one.description],
      ['About', 10, (one) => labels.get(one.questionId ?? 0) ?? null],
      ['Severity', 10, (one) => severityLabels[one.severity]],
      ['Owner', 24, (one) => one.owner],
      ['Due', 12, (one) => one.dueDate],
      ['Status', 14, (one) => findingStatusLabels[one.status]],
      ['Accepted until', 15, (one) => one.acceptedUntil],
    ]),
    table('Revisions', revisions, [
      ['Revision', 9, (one) => one.revision],
      ['Asked for', 22, ({ returned }) => returned && sortable.time(returned.at)],
      [
        'Returned by',
        30,
        ({ returned }) => returned && (returned.by ?? record.submission.requestor.companyName),
      ],
      ['Changes asked for', 56, ({ returned }) => returned?.message ?? null],
      [
        'About',
        16,
        ({ returned }) => returned?.questionIds.map((id) => labels.get(id)).join(', ') ?? null,
      ],
      ['Submitted', 22, (one) => sortable.time(one.submittedAt)],
      ['Score (%)', 10, (one) => one.finalScore],
      ['Grade', 8, (one) => one.overallGrade],
    ]),
    table('Decisions', decisions, [
      ['When', 22, (one) => sortable.time(one.decidedAt)],
      ['Outcome', 26, (one) => outcomeLabels[one.outcome]],
      ['Revision', 9, (one) => one.revision],
      ['Standing', 10, (one) => yesOrNo(one.standing)],
      ['By', 30, (one) => one.decidedBy ?? record.submission.requestor.companyName],
      ['Conditions', 48, (one) => one.conditions],
      ['Reason', 48, (one) => one.reason],
    ]),
    table('Messages', messages, [
      ['About', 16, (one) => one.about],
      ['When', 22, (one) => sortable.time(one.createdAt)],
      ['By', 30, (one) => authorOf(record, one)],
      ['Private', 9, (one) => yesOrNo(one.internal)],
      ['Message', 70, (one) => wordsOf(one, sortable)],
    ]),
    table('Amendments', amendments, [
      ['When', 22, (one) => sortable.time(one.sentAt)],
      ['Revision', 9, (one) => one.revision],
      ['About', 10, (one) => labels.get(one.questionId) ?? null],
      ['Before', 36, (one) => inWords(one.before)],
      ['Now', 36, amendedTo],
      ['Note', 56, (one) => one.note],
    ]),
  ];
}

const stated = (answer: ComparedAnswer | null) =>
  answer &&
  [answer.value ?? answer.text, answer.comment, ...answer.evidence.map(({ title }) => title)]
    .filter(Boolean)
    .join('\n');

const changes = ({ comparisons }: AssessmentRecord) =>
  table(
    'Changes',
    comparisons.flatMap((one) =>
      one.changes.map((change) => ({ ...change, since: baselineOf(one, sortable) })),
    ),
    [
      ['Since', 24, (one) => one.since],
      ['About', 60, (one) => (one.after ?? one.before)?.question ?? null],
      ['Change', 16, (one) => changeLabels[one.kind]],
      ['Before', 36, (one) => stated(one.before)],
      ['Now', 36, (one) => stated(one.after)],
    ],
  );

const evidence = (record: AssessmentRecord) =>
  table('Evidence', evidenceOf(record), [
    ['Title', 36, (one) => one.title],
    ['Type', 26, (one) => one.categoryLabel],
    ['File', 32, (one) => one.fileName],
    ['Issuer', 22, (one) => one.issuer],
    ['Issued', 12, (one) => one.issueDate],
    ['Expires', 12, (one) => one.expiryDate],
    ['Cited by', 20, (one) => one.citedBy.join(', ')],
    ['Verdict', 12, ({ review }) => review && verdictLabels[review.verdict]],
    [
      'Reviewed',
      36,
      ({ review }) => review && `${sortable.time(review.reviewedAt)} by ${review.reviewedBy}`,
    ],
    ['Review note', 40, ({ review }) => review?.note ?? null],
  ]);

/** The answers come first, since a CSV file holds that table alone. */
export const tablesOf = (record: AssessmentRecord): [Table, ...Table[]] => [
  answers(record),
  summary(record),
  ...reviewTables(record),
  changes(record),
  evidence(record),
];
