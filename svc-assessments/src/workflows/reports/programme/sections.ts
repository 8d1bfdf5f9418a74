import { writeDate } from '@attestry/contracts';
import {
  decisionOutcomes,
  outcomeLabels,
  severityLabels,
  sourceLabels,
  standingLabels,
  tierLabels,
  type ListedFinding,
  type Tier,
} from '@attestry/contracts/assessments';
import { printed } from '../dates';
import type { Pages } from '../pdf/pages';
import { colors, type Passage } from '../pdf/typesetter';
import { labelled, outcomeColors } from '../report-summary';
import type { ProgrammeFacts, SupplierFacts } from './facts';

type Cell = string | number | Passage[];

const longestList = 200;

const note = (text: string): Passage => ({ text, size: 8, color: colors.muted });
const tierOf = ({ tier }: { tier: Tier | null }) => tierLabels[tier ?? 'none'];
const isCovered = ({ reviewedOn, nextReviewDate }: SupplierFacts, date: string) =>
  reviewedOn !== null && (nextReviewDate === null || nextReviewDate > date);
const shareOf = (part: number, whole: number) =>
  whole === 0 ? '0 of 0' : `${part} of ${whole} (${Math.floor((100 * part) / whole)}%)`;

function list(pages: Pages, columns: Record<string, number>, rows: Cell[][], total = rows.length) {
  if (total === 0) return pages.write([note('None.')]);
  const shown = rows.slice(0, longestList);
  pages.table(
    columns,
    shown.map((cells) => cells.map((cell) => (Array.isArray(cell) ? cell : [{ text: `${cell}` }]))),
  );
  if (total > shown.length) pages.write([note(`And ${total - shown.length} more.`)]);
}

const decisionOf = ({ decision, reviewedOn }: SupplierFacts): Cell =>
  decision
    ? [{ text: outcomeLabels[decision], color: outcomeColors[decision] }]
    : reviewedOn
      ? standingLabels.to_review
      : 'Never reviewed';

const hasFailed = ({ failedMustPass }: SupplierFacts) => Boolean(failedMustPass?.length);

/** A grade that rests on few answers, or hides a failed must-pass, must not pass for a sound one. */
const reviewOf = (one: SupplierFacts): Cell => [
  { text: printed.day(one.reviewedOn) ?? '' },
  ...(one.source ? [note(sourceLabels[one.source])] : []),
  ...(one.answered === one.asked ? [] : [note(`${one.answered} of ${one.asked} answered`)]),
  ...(hasFailed(one) ? [{ ...note('Must-pass failed'), color: colors.danger }] : []),
];

const usedTiers = ({ tiers, suppliers }: ProgrammeFacts) =>
  tiers
    .filter((figures) => figures.suppliers > 0)
    .map((figures) => ({ ...figures, own: suppliers.filter(({ tier }) => tier === figures.tier) }));

function summary(pages: Pages, facts: ProgrammeFacts) {
  const { companyName, date, suppliers, tiers, open, accepted, exportedAt, exportedBy } = facts;
  const covered = (among: SupplierFacts[]) =>
    shareOf(among.filter((one) => isCovered(one, date)).length, among.length);
  const late = (key: 'reviewsDue' | 'overdueAssessments' | 'overdueFindings') =>
    tiers.reduce((sum, figures) => sum + figures[key], 0);
  const due = suppliers.filter(({ reviewDue }) => reviewDue).length;
  const underWay = due - late('reviewsDue');

  pages.write([
    { text: `${facts.siteName} · Supplier risk programme`, bold: true, color: colors.brand },
    { text: companyName, bold: true, size: 20 },
    note(`As it stood on ${printed.time(exportedAt)}. Exported by ${exportedBy}.`),
  ]);
  pages.heading('Summary');
  const lines = {
    'Current review': `${covered(suppliers)} of all suppliers`,
    'Critical suppliers': `${covered(suppliers.filter(({ tier }) => tier === 'critical'))} have a current review`,
    'Reviews due': underWay > 0 ? `${due}, of which ${underWay} under way` : due,
    'Late answers': late('overdueAssessments'),
    'Open findings': `${open.total}, of which ${late('overdueFindings')} overdue`,
    'Accepted risks': accepted.total,
  };
  pages.facts(Object.entries(lines).map(([label, text]) => [label, [{ text: `${text}` }]]));
}

function coverage(pages: Pages, facts: ProgrammeFacts) {
  pages.heading('Coverage by tier');
  pages.write([
    note(
      'A review is current until the next one’s date. A grade is that of a supplier’s latest result, which rests on its own statements or on what the reviewer entered.',
    ),
  ]);
  list(
    pages,
    { Tier: 14, 'Current review': 24, 'Out of date': 14, 'Never reviewed': 16, Grades: 32 },
    usedTiers(facts).map((one) => {
      const current = one.own.filter((supplier) => isCovered(supplier, facts.date)).length;
      const never = one.own.filter(({ reviewedOn }) => !reviewedOn).length;
      const grades = one.grades.flatMap(({ grade, count }) => (count ? `${grade}: ${count}` : []));
      const outdated = one.suppliers - current - never;
      return [
        tierOf(one),
        shareOf(current, one.suppliers),
        outdated,
        never,
        grades.join(', ') || 'None',
      ];
    }),
  );
}

function decisions(pages: Pages, facts: ProgrammeFacts) {
  pages.heading('Decisions');
  list(
    pages,
    { Tier: 14, Approved: 18, 'With conditions': 22, Rejected: 20, [standingLabels.to_review]: 26 },
    usedTiers(facts).map((one) => [
      tierOf(one),
      ...[...decisionOutcomes, null].map(
        (outcome) => one.own.filter((it) => it.reviewedOn && it.decision === outcome).length,
      ),
    ]),
  );
  pages.subheading(
    'Critical and high-tier suppliers, and any that is rejected or failed a must-pass',
  );
  list(
    pages,
    { Supplier: 30, Tier: 10, Reviewed: 20, Grade: 8, Decision: 18, 'Next review': 14 },
    facts.suppliers
      .filter(
        (one) =>
          one.tier === 'critical' ||
          one.tier === 'high' ||
          one.decision === 'rejected' ||
          hasFailed(one),
      )
      .map((one) => [
        one.name,
        tierOf(one),
        reviewOf(one),
        one.grade ?? '',
        decisionOf(one),
        printed.day(one.nextReviewDate) ?? '',
      ]),
  );
}

function overdue(pages: Pages, { suppliers }: ProgrammeFacts) {
  pages.heading('Overdue work');
  list(
    pages,
    { Supplier: 40, Tier: 12, What: 34, Due: 14 },
    suppliers.flatMap((one) => [
      ...(one.answersDue
        ? [[one.name, tierOf(one), 'Its answers are late', writeDate(one.answersDue)]]
        : []),
      ...(one.reviewDue
        ? [
            [
              one.name,
              tierOf(one),
              `Review due (${standingLabels[one.standing].toLowerCase()})`,
              printed.day(one.nextReviewDate) ?? '',
            ],
          ]
        : []),
    ]),
  );
}

function risks(pages: Pages, { open, accepted }: ProgrammeFacts) {
  const cellsOf = (one: ListedFinding): Cell[] => [
    [
      { text: one.title, bold: true },
      { text: one.supplierName },
      ...labelled(
        `Accepted by ${one.acceptance?.by}`,
        one.acceptance?.reason.slice(0, 500) ?? null,
      ),
    ],
    severityLabels[one.severity],
    one.owner,
    one.age,
    one.overdue
      ? [{ text: `${writeDate(one.dueDate)}\nOverdue`, color: colors.danger }]
      : writeDate(one.acceptedUntil ?? one.dueDate),
  ];
  const columns = { Finding: 46, Severity: 11, Owner: 19, 'Days old': 10 };
  pages.heading('Open findings');
  list(pages, { ...columns, Due: 14 }, open.items.map(cellsOf), open.total);
  pages.heading('Accepted risks');
  list(pages, { ...columns, Until: 14 }, accepted.items.map(cellsOf), accepted.total);
}

function concentration(pages: Pages, facts: ProgrammeFacts) {
  const { partners, withProfile, suppliers, sharedPartners } = facts.concentration;
  pages.heading('Concentration');
  pages.write([
    note(
      `Partners that two or more suppliers name on their public profiles. Suppliers with a profile, which alone can be counted: ${withProfile} of ${suppliers}.`,
    ),
  ]);
  list(
    pages,
    { Partner: 28, Suppliers: 12, 'The most important': 60 },
    partners.map(({ name, suppliers: relying }) => [
      name,
      relying.length,
      relying
        .slice(0, 8)
        .map((one) => one.name)
        .join(', '),
    ]),
    sharedPartners,
  );
}

function changes(pages: Pages, { since, suppliers, offboarded, activity }: ProgrammeFacts) {
  const reviewed = suppliers.filter(({ reviewedOn }) => reviewedOn && reviewedOn >= since);
  const lines = {
    'Suppliers added': activity?.added,
    'Suppliers offboarded': offboarded.length,
    'Suppliers reviewed': reviewed.length,
    'Decisions made': activity?.decisions,
    Findings: `${activity?.raised} raised, ${activity?.resolved} resolved, ${activity?.accepted} accepted as a risk`,
  };
  pages.heading(`What changed since ${writeDate(since)}`);
  pages.facts(Object.entries(lines).map(([label, text]) => [label, [{ text: `${text}` }]]));

  function gradeOf({ grade, gradeBefore }: SupplierFacts): Cell {
    if (!grade || !gradeBefore) return grade ?? 'Not scored';
    if (grade === gradeBefore) return `${grade}, as before`;
    // Grades run from A to F, so a later letter is a worse one.
    const [way, color] = grade > gradeBefore ? ['down', colors.danger] : ['up', colors.success];
    return [{ text: `${grade}, ${way} from ${gradeBefore}`, color }];
  }
  pages.subheading('New results');
  list(
    pages,
    { Supplier: 28, Tier: 10, Reviewed: 20, Grade: 18, Decision: 24 },
    reviewed.map((one) => [one.name, tierOf(one), reviewOf(one), gradeOf(one), decisionOf(one)]),
  );
  pages.subheading('Offboarded suppliers');
  list(
    pages,
    { Supplier: 60, Tier: 16, Offboarded: 24 },
    offboarded.map((one) => [one.name, tierOf(one), writeDate(one.date)]),
  );
}

export const sections = [summary, coverage, decisions, overdue, risks, concentration, changes];
