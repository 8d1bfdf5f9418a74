import {
  changeLabels,
  findingStatusLabels,
  inWords,
  outcomeLabels,
  questionLabels,
  severityLabels,
  type ComparedAnswer,
  type Finding,
  type ReviewMessage,
} from '@attestry/contracts/assessments';
import { amendedTo } from './amendments';
import { printed, printedAnswer } from './dates';
import type { Pages } from './pdf/pages';
import { colors, type Passage } from './pdf/typesetter';
import {
  authorOf,
  baselineOf,
  kindOfQuestion,
  scoreOf,
  wordsOf,
  type AssessmentRecord,
} from './record';
import { labelled, outcomeColors } from './report-summary';

export const passagesOf = (record: AssessmentRecord, messages: ReviewMessage[]) =>
  messages.flatMap((message) =>
    labelled(
      `${printed.time(message.createdAt)} · ${authorOf(record, message)}${message.internal ? ' · Private' : ''}`,
      wordsOf(message, printed),
    ),
  );

export function writeFindings(pages: Pages, record: AssessmentRecord) {
  const { findings } = record.review;
  if (findings.length === 0) return;
  const labels = questionLabels(record.questionnaire.domains);

  const originOf = ({ createdAt, raisedBy, questionId }: Finding) =>
    `Raised ${printed.time(createdAt)} by ${raisedBy ?? record.submission.requestor.companyName}` +
    (questionId ? `, on question ${labels.get(questionId)}` : '');

  pages.heading('Findings');
  pages.table(
    { 'No.': 6, Finding: 68, State: 26 },
    findings.map((finding) => [
      [{ text: String(finding.number) }],
      [
        { text: finding.title, bold: true },
        ...(finding.description ? [{ text: finding.description }] : []),
        { text: originOf(finding), size: 7.5, color: colors.muted },
        ...passagesOf(record, finding.history),
      ],
      [
        { text: `${severityLabels[finding.severity]} severity`, bold: true },
        { text: findingStatusLabels[finding.status] + (finding.overdue ? ', overdue' : '') },
        ...labelled('Accepted until', printed.day(finding.acceptedUntil)),
        ...labelled('Owner', finding.owner),
        ...labelled('Due', printed.day(finding.dueDate)),
      ],
    ]),
  );
}

export function writeHistory(pages: Pages, record: AssessmentRecord) {
  const { review, submission, questionnaire } = record;
  const labels = questionLabels(questionnaire.domains);
  const buyer = submission.requestor.companyName;
  const entries: { at: string; by: string; what: Passage[] }[] = [];

  for (const { revision, returned, submittedAt, ...result } of review.revisions) {
    if (returned) {
      const what = [{ text: 'Returned for changes', bold: true }, { text: returned.message }];
      entries.push({ at: returned.at, by: returned.by ?? buyer, what });
    }
    if (submittedAt) {
      const what = [
        { text: `Revision ${revision} submitted`, bold: true },
        { text: scoreOf(result) },
      ];
      const recorded = revision === submission.revision ? submission.recorded : null;
      const by = recorded ? (recorded.by ?? buyer) : submission.targetCompanyName;
      entries.push({ at: submittedAt, by, what });
    }
  }
  for (const { outcome, revision, standing, ...decision } of review.decisions.toReversed()) {
    const what = [
      { text: outcomeLabels[outcome], bold: true, color: outcomeColors[outcome] },
      { text: `On revision ${revision}${standing ? '' : ', since superseded'}` },
      ...labelled('Conditions', decision.conditions),
      ...labelled('Reason', decision.reason),
    ];
    entries.push({ at: decision.decidedAt, by: decision.decidedBy ?? buyer, what });
  }
  for (const amendment of review.amendments) {
    const { questionId, revision, before, note, sentAt } = amendment;
    const kind = kindOfQuestion(record, questionId);
    const what = [
      { text: `Answer ${labels.get(questionId)} of revision ${revision} amended`, bold: true },
      ...labelled('Before', printedAnswer(kind, inWords(before))),
      ...labelled('Now', printedAnswer(kind, amendedTo(amendment))),
      ...labelled('Note', note),
    ];
    entries.push({ at: sentAt, by: submission.targetCompanyName, what });
  }

  pages.heading('History');
  pages.table(
    { When: 31, What: 39, Who: 30 },
    entries
      .sort((a, b) => a.at.localeCompare(b.at))
      .map(({ at, by, what }) => [[{ text: printed.time(at) ?? '' }], what, [{ text: by }]]),
  );
}

const stated = (answer: ComparedAnswer | null): Passage[] =>
  answer
    ? [
        { text: printedAnswer(answer.kind, inWords(answer)), bold: answer.value !== null },
        ...labelled('Comment', answer.comment),
        ...labelled('Evidence', answer.evidence.map(({ title }) => title).join('\n')),
      ]
    : [];

export function writeChanges(pages: Pages, { comparisons, submission }: AssessmentRecord) {
  for (const comparison of comparisons) {
    const { baseline, changes, unchanged } = comparison;
    pages.heading(`Changes since ${baselineOf(comparison, printed)}`);
    pages.write([
      {
        text: `Then: ${scoreOf(baseline)}. Now: ${scoreOf(submission)}. Answers changed: ${changes.length}; unchanged: ${unchanged}.`,
      },
    ]);
    pages.table(
      { Question: 42, Change: 12, Before: 23, Now: 23 },
      changes.map(({ kind, before, after }) => [
        [
          { text: (after ?? before)?.question ?? '' },
          ...labelled(
            'Earlier wording',
            before && after && before.question !== after.question ? before.question : null,
          ),
        ],
        [{ text: changeLabels[kind] }],
        stated(before),
        stated(after),
      ]),
    );
  }
}
