import {
  columnRoles,
  draftSection,
  encodingWarning,
  questionnaireLimits as most,
  type SheetChoice,
  type SheetLayout,
} from '@attestry/contracts/assessments';
import { columnIndex, columnLetters, UnreadableFile, type Sheet } from '@attestry/office';
import { groupBy } from '../../base/group-by';
import { applyKeys } from './answer-key';
import { createCollector } from './collector';
import type { Columns } from './columns';
import { guessLayout } from './layout';
import { availableIn, gridOf } from './preview';
import { readSheet, type Found } from './read-sheet';
import { reasonsAgainst } from './selection';
import { oneLine } from './text';
import { mayPreferNo } from './wording';

const notesShown = 200;
/** A grid has every row of a sheet that could be a questionnaire, and the start of any other. */
const gridRows = { included: 2000, other: 100, sheets: 60 };

const asIndexes = (columns: SheetLayout['columns']): Columns =>
  Object.fromEntries(
    Object.entries(columns).map(([role, letters]) => [role, columnIndex(letters)]),
  );

const asLetters = (columns: Columns): SheetLayout['columns'] =>
  Object.fromEntries(
    columnRoles.flatMap((role) =>
      columns[role] === undefined ? [] : [[role, columnLetters(columns[role])] as const],
    ),
  );

function problemWith(sections: Map<string, Found[]>) {
  const count = [...sections.values()].flat().length;
  const written = (number: number) => number.toLocaleString('en');
  if (count === 0)
    return 'No questions were found. Choose the sheet and the column that hold them.';
  if (count > most.questions) {
    return `That makes ${written(count)} questions, and a questionnaire can have ${written(most.questions)}. Leave out some sheets or rows.`;
  }
  return null;
}

/** A section's own name or, where that makes too many, the part of it before a dash, or its sheet's. */
const sectionNames: ((found: Found) => string)[] = [
  ({ section }) => section,
  ({ section }) => section.split(/ [-–] |: /)[0] || section,
  ({ question }) => question.place.sheet || 'Questions',
];

function bySection(questions: Found[]) {
  const fits = sectionNames.map((nameOf) => groupBy(questions, nameOf));
  const sections =
    fits.find(({ size }) => size <= most.sections) ?? groupBy(questions, () => 'Questions');
  const count = fits[0]?.size ?? 0;
  const warning = `The file has ${count} sections, and a questionnaire can have ${most.sections}, so they are merged into ${sections.size}.`;
  return { sections, merging: count > most.sections ? [warning] : [] };
}

function numbered(sections: Map<string, Found[]>) {
  const ids = new Map([...sections.values()].flat().map((found, index) => [found, index + 1]));
  const domains = [...sections].map(([name, questions], index) =>
    draftSection.parse({
      id: `section-${index + 1}`,
      name,
      // In a workbook, what does not apply can be left blank. Here that is N/A, with a reason.
      questions: questions.map((found) => ({
        ...found.question,
        id: ids.get(found),
        notApplicableWhen: '',
      })),
    }),
  );
  const answers = [...ids].flatMap(([{ answer, comment }, questionId]) =>
    (answer ?? comment) ? { questionId, answer, comment } : [],
  );
  return { domains, answers };
}

function candidateOf(sheet: Sheet, choice?: SheetChoice) {
  const columns = choice?.columns && asIndexes(choice.columns);
  const layout = guessLayout(sheet, { headerRow: choice?.headerRow, columns });
  const chosen = choice?.included ?? (columns || choice?.rows ? true : undefined);
  return { sheet, layout, chosen, ...readSheet(sheet, layout, choice?.rows) };
}

/** The questions in a file's sheets. What `choices` does not say of a sheet is guessed. */
export function readDraft(
  sheets: Sheet[],
  choices: SheetChoice[] = [],
  { withGrids = false } = {},
) {
  const unknown = choices.find(({ name }) => !sheets.some((sheet) => sheet.name === name));
  if (unknown)
    throw new UnreadableFile(400, `The file has no sheet named "${oneLine(unknown.name)}".`);

  const candidates = sheets.map((sheet) =>
    candidateOf(
      sheet,
      choices.find(({ name }) => name === sheet.name),
    ),
  );
  // A sheet that a correction has emptied keeps its rank, or the instructions would take its place.
  const reasons = reasonsAgainst(
    candidates.map((one) =>
      one.chosen !== undefined && one.found.length === 0 ? candidateOf(one.sheet) : one,
    ),
  );
  const { collect, questions } = createCollector();
  const read = candidates.map((one) => {
    const included = one.chosen ?? !reasons.has(one);
    const counts = included ? collect(one) : { questionCount: 0, repeats: 0 };
    return {
      ...one,
      included,
      counts,
      reason: (one.chosen === undefined && reasons.get(one)) || null,
    };
  });

  const keys = applyKeys(read, questions);
  const { sections, merging } = bySection(questions);
  const problem = problemWith(sections);
  const { domains, answers } = numbered(problem ? new Map<string, Found[]>() : sections);
  const notes = read
    .filter(({ included }) => included)
    .flatMap(({ sheet, notes }) =>
      notes.sort((a, b) => a.row - b.row).map((note) => ({ sheet: sheet.name, ...note })),
    );
  const assumedEncoding = sheets[0]?.assumedEncoding ?? null;

  return {
    domains,
    answers,
    problem,
    assumedEncoding,
    isOneColumn: sheets[0]?.isOneColumn ?? false,
    warnings: [...(assumedEncoding ? [encodingWarning(assumedEncoding)] : []), ...keys, ...merging],
    scoringWarnings: keys,
    mayPreferNo: domains
      .flatMap((domain) => domain.questions)
      .filter(
        ({ kind, question }) => keys.length === 0 && kind === 'choice' && mayPreferNo(question),
      )
      .map(({ id }) => id),
    notes: notes.slice(0, notesShown),
    noteCount: notes.length,
    sheets: read.map(({ sheet, layout, included, purposes, counts, reason }, index) => ({
      name: sheet.name,
      hidden: sheet.hidden,
      included,
      reason,
      headerRow: layout.headerRow,
      columns: asLetters(layout.columns),
      ticks: layout.ticks.map(({ column }) => columnLetters(column)),
      available: availableIn(sheet, layout),
      ...counts,
      grid:
        withGrids && index < gridRows.sheets
          ? gridOf(
              sheet,
              layout,
              included ? purposes : new Map<number, never>(),
              included ? gridRows.included : gridRows.other,
            )
          : null,
    })),
  };
}
