import type { RowChoice } from '@attestry/contracts/assessments';
import type { Row, Sheet } from '@attestry/office';
import { isBareAnswer } from './answer-words';
import { cellIn, filledIn } from './columns';
import { headerOf, headsAnswers, headsQuestions } from './headers';
import type { Layout } from './layout';
import { lettersOf, shareOf, wordCount } from './text';
import {
  asksSomething,
  couldBeHeading,
  introducesItems,
  isFooter,
  isId,
  isJunk,
  readsAsHeading,
} from './wording';

export interface SortedRow {
  row: Row;
  /** `skipped` is an introduction, a remark or a footer. An `item` belongs to the question above. */
  purpose: RowChoice | 'header' | 'item';
  text: string;
}

/** What holds for a sheet's questions as a whole, against which each row is judged. */
function habitsOf(rows: Row[], { columns, facts }: Layout, question: number) {
  const { reference, section, answer = -1 } = columns;
  const textOf = (row?: Row) => (isJunk(cellIn(row, question)) ? '' : cellIn(row, question));
  const idOf = (row?: Row) => cellIn(row, reference);
  const asking = rows.filter((row) => textOf(row) && !isBareAnswer(textOf(row)));
  // Among ids such as A-01, "Step one:" and "Company:" are labels.
  const hasPlainIds = shareOf(asking.filter(idOf), (row) => isId(idOf(row))) >= 0.8;
  const hasId = (row: Row) =>
    textOf(row) !== '' &&
    (hasPlainIds ? isId(idOf(row)) : idOf(row) !== '' && !headerOf(idOf(row)));

  function spanOf(row: Row) {
    const merge = facts.mergeAt(row, question);
    return merge ? merge.right - merge.left : 0;
  }
  const usualSpan =
    asking.map(spanOf).sort((a, b) => a - b)[Math.floor((asking.length - 1) / 2)] ?? 0;

  // A dropdown that runs down a whole column, headings and all, tells no row from another.
  const isOpen = (row: Row) =>
    facts.validationAt(row, answer) !== undefined || facts.isUnlocked(row, answer);
  const opensChosenRows = rows
    .slice(rows.findIndex(isOpen), rows.findLastIndex(isOpen))
    .some((row) => !isOpen(row));
  const standsOut = (test: (row: Row) => boolean) => {
    const isRare = shareOf(asking, test) <= 0.5;
    return (row: Row) => isRare && test(row);
  };

  return {
    textOf,
    idOf,
    hasId,
    isNumbered: shareOf(asking, hasId) > 0.5,
    firstId: rows.findIndex(hasId),
    lastId: rows.findLastIndex(hasId),
    hasOwnPlace: (row: Row) => opensChosenRows && isOpen(row),
    isBanner: (row: Row) => spanOf(row) > usualSpan,
    isBold: standsOut((row) => facts.isBold(row, question)),
    isComputed: standsOut((row) => facts.isFormula(row, answer)),
    // Where every question is a few capitalised words, that is no sign of a heading.
    isTitled: standsOut((row) => section === undefined && readsAsHeading(textOf(row))),
    // Some sheets print "Yes/No" beside every question.
    promptsEveryRow: shareOf(asking, ({ cells }) => headsAnswers(cells)) > 0.5,
  };
}

/** Says what each row is for, apart from the header and those above it that have no id. */
export function sortRows(
  sheet: Sheet,
  layout: Layout,
  chosen: Partial<Record<string, RowChoice>> = {},
): SortedRow[] {
  const { question = 0, reference } = layout.columns;
  const isFieldAbove = (row: Row) =>
    !layout.band.includes(row.number) &&
    isId(cellIn(row, reference)) &&
    cellIn(row, question) !== '';
  const rows = sheet.rows.filter(
    (row) => row.number > layout.headerRow || row.number in chosen || isFieldAbove(row),
  );
  const habits = habitsOf(rows, layout, question);
  const { textOf, idOf, hasId, isNumbered, isBanner, isBold } = habits;
  const ownHeader = layout.headerRow > 0 ? lettersOf(layout.headers[question] ?? '') : '';

  function isRepeatedHeader(row: Row) {
    if (isId(idOf(row)) || asksSomething(textOf(row))) return false;
    const cells = filledIn(row);
    if (cells.length === 1) return headsQuestions(cells);
    const repeatsLabels = row.cells.filter(
      (cell, at) => cell && at > question && cell === layout.headers[at],
    );
    return (
      headerOf(textOf(row))?.kind === 'question' ||
      repeatsLabels.length > 1 ||
      (ownHeader !== '' && lettersOf(textOf(row)) === ownHeader) ||
      cells.every((cell) => headerOf(cell)) ||
      (headsAnswers(cells) && !habits.promptsEveryRow)
    );
  }

  /** Of a cell in a repeated header. The sheet's own header names no section, however it words its columns. */
  function namesSection(cell: string, column: number) {
    if (!cell || (layout.headerRow > 0 && cell === layout.headers[column])) return false;
    const kind = headerOf(cell)?.kind;
    return kind === 'question'
      ? column !== question && wordCount(cell) > 1
      : !kind && !/\bquestion\b/i.test(cell);
  }

  /** The words that a heading has before the questions' column, without its id and helper marks. */
  function titleOf(row: Row) {
    const leading = row.cells.slice(0, question + 1);
    const words = leading.filter(
      (cell, at) => at !== reference && cell.length > 1 && !isJunk(cell) && !isId(cell),
    );
    return words.length > 0 ? words.join(' ') : leading.filter((cell) => !isJunk(cell)).join(' ');
  }

  function withId(row: Row, next: Row | undefined): RowChoice {
    const text = textOf(row);
    if (!couldBeHeading(text) || habits.hasOwnPlace(row)) return 'question';
    const stem = idOf(row).replace(/\.0?$/, '');
    const isParent = ['.', '-'].some((mark) => idOf(next).startsWith(stem + mark));
    const isShort = filledIn(row).length === 2 && (readsAsHeading(text) || wordCount(text) <= 3);
    return isBanner(row) || (isParent && (isShort || isBold(row))) ? 'heading' : 'question';
  }

  function withoutId(row: Row, index: number, above: SortedRow | undefined): SortedRow['purpose'] {
    const text = textOf(row);
    const isOffset = isBanner(row) || isBold(row);
    if (isFooter(text) || habits.isComputed(row)) return 'skipped';
    // Questions that are copied from a portal bring their choices along.
    if (isBareAnswer(text) && !isOffset && !habits.hasOwnPlace(row)) return 'skipped';
    if (isBanner(row) && !/[?？]/.test(text)) return couldBeHeading(text) ? 'heading' : 'skipped';

    const follows = above?.row.number === row.number - 1;
    const isListed =
      above?.purpose === 'item' || (above?.purpose === 'question' && introducesItems(above.text));
    if (isNumbered && follows && isListed && !isOffset && !/[?？]/.test(text)) return 'item';
    if (/[?？]/.test(text) || (habits.hasOwnPlace(row) && !isOffset)) return 'question';

    const isAlone = filledIn(row).length === 1;
    const isShort = isNumbered ? wordCount(text) <= 6 : habits.isTitled(row);
    if (isAlone && couldBeHeading(text) && (isShort || isBold(row))) return 'heading';

    const isDetached = index < habits.firstId || (index > habits.lastId && !follows);
    // A paragraph under a section's name explains it.
    const explains = above?.purpose === 'heading' && (isNumbered || wordCount(text) > 40);
    return (isNumbered && isDetached) || explains ? 'skipped' : 'question';
  }

  function sort(row: Row, index: number, above: SortedRow | undefined): SortedRow {
    const [text, title] = [textOf(row), titleOf(row)];
    const choice = chosen[row.number];
    if (choice) return { row, purpose: choice, text: text || title || filledIn(row).join(' ') };

    if (isRepeatedHeader(row)) {
      const section = row.cells.slice(0, question + 1).find(namesSection);
      return { row, purpose: section ? 'heading' : 'header', text: section ?? '' };
    }
    if (text) {
      return {
        row,
        text,
        purpose: hasId(row) ? withId(row, rows[index + 1]) : withoutId(row, index, above),
      };
    }
    const isHeading =
      couldBeHeading(title) &&
      !isFooter(title) &&
      (!isId(title) || /^(section|part) /i.test(title));
    return {
      row,
      purpose: isHeading ? 'heading' : 'skipped',
      text: title || filledIn(row).join(' '),
    };
  }

  const sorted: SortedRow[] = [];
  rows.forEach((row, index) => sorted.push(sort(row, index, sorted.at(-1))));
  return sorted;
}
