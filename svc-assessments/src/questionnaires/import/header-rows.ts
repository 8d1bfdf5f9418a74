import type { CellFacts, Row } from '@attestry/office';
import { meaningOf, promptIn } from './answer-words';
import { best, columnsIn, filledIn, valuesIn } from './columns';
import { headerOf, headsAnswers, headsQuestions } from './headers';
import { shareOf, wordCount } from './text';
import { asksSomething, isId, isJunk } from './wording';

const rowsSearched = 100;
const rowsSampled = 30;

const kindsIn = (row: Row) => new Set(filledIn(row).flatMap((cell) => headerOf(cell)?.kind ?? []));

const rowsBelow = (row: Row, rows: Row[]) =>
  rows.slice(rows.indexOf(row) + 1).slice(0, rowsSampled);

/** By words that we know. */
function isHeader(row: Row) {
  const cells = filledIn(row);
  if (cells.some(isId) && cells.some(asksSomething)) return false;
  if (headsQuestions(cells))
    return kindsIn(row).size > 1 || cells.every((cell) => cell.length <= 30);
  if (cells.length < 2 || cells.some(asksSomething)) return false;
  return headsAnswers(cells) && !isId(cells[0] ?? '');
}

/**
 * In any language: a row of labels, over rows that have one of its columns for answers, or
 * that have ids and questions where it has none.
 */
function standsAsHeader(row: Row, below: Row[], { validationAt }: CellFacts) {
  const cells = filledIn(row);
  const isLabel = (cell: string) => cell.length <= 60 && !asksSomething(cell) && !isJunk(cell);
  if (cells.length < 2 || shareOf(cells, isLabel) < 0.75 || isId(cells[0] ?? '')) return false;
  if (
    cells.some((cell) => promptIn(cell) ?? (meaningOf(cell) && cells.length === 2)) ||
    below.length < 2
  )
    return false;

  const headed = columnsIn([row]).filter((column) => row.cells[column]);
  const share = (column: number, test: (cell: string) => boolean) =>
    shareOf(below, (one) => test(one.cells[column] ?? ''));
  const prose = headed.find((column) => share(column, (cell) => wordCount(cell) > 1) >= 0.5);
  if (prose === undefined) return false;
  return headed.some(
    (column) =>
      share(column, (cell) => isId(cell) || asksSomething(cell)) >= 0.5 ||
      (column > prose &&
        !validationAt(row, column) &&
        (share(column, Boolean) < 0.2 ||
          share(column, (cell) => meaningOf(cell) !== undefined) >= 0.5 ||
          below.some((one) => validationAt(one, column)))),
  );
}

/** One more line of a header that is spread over several. */
function continuesHeader(row: Row) {
  const cells = filledIn(row);
  return (
    shareOf(cells, headerOf) >= 2 / 3 &&
    !cells.some((cell) => isId(cell) || asksSomething(cell) || cell.length > 40)
  );
}

const headsTicks = (row: Row) =>
  meaningOf(filledIn(row)[0] ?? '') === 'Yes' && row.cells.some((cell) => meaningOf(cell) === 'No');

function guessHeader(rows: Row[], facts: CellFacts) {
  const searched = rows.slice(0, rowsSearched);
  // A form above the table may have answers of its own, so a header that names the questions wins.
  const known = searched.filter(isHeader);
  // "Required Questions" over a column of ids is a section's name.
  const namesQuestions = (row: Row) =>
    row.cells.some((cell, column) => {
      if (headerOf(cell)?.kind !== 'question') return false;
      return shareOf(valuesIn(rowsBelow(row, rows), column), isId) < 0.5 || /^\S+$/.test(cell);
    });
  const worded = known.find(namesQuestions) ?? known[0];
  if (worded) return worded;

  const firstQuestion = searched.findIndex(
    ({ cells }) => cells.some(isId) && cells.some(asksSomething),
  );
  return best(searched.slice(0, firstQuestion < 0 ? undefined : firstQuestion), (row) =>
    standsAsHeader(row, rowsBelow(row, rows), facts) ? filledIn(row).length : 0,
  );
}

/** The header's rows, in order. `named` is its last, if someone has said which that is. */
export function headerBand(rows: Row[], facts: CellFacts, named: number | undefined): Row[] {
  const found =
    named === undefined ? guessHeader(rows, facts) : rows.find(({ number }) => number === named);
  if (!found) return [];

  const band = [found];
  for (const step of named === undefined ? [-1, 1] : [-1]) {
    for (const distance of [step, 2 * step]) {
      const row = rows[rows.indexOf(found) + distance];
      if (row?.number !== found.number + distance) break;
      if (!continuesHeader(row) && !(step < 0 && isHeader(row))) break;
      band.push(row);
    }
  }
  // Yes and No may stand a row or two under "Answer", among the labels of a wide table's other columns.
  const under = named === undefined ? rowsBelow(found, rows).slice(0, 2) : [];
  const last = under.findIndex(headsTicks);
  band.push(...under.slice(0, last + 1).filter((row) => !band.includes(row)));
  return band.sort((a, b) => a.number - b.number);
}

/** By column, its labels from the top. One that the band leaves blank may be named at a later section. */
export function labelsOf(band: Row[], rows: Row[]) {
  const later = band.length === 0 ? [] : rows.filter(isHeader).slice(0, rowsSampled);
  return columnsIn([...band, ...later]).map((column) => {
    const own = valuesIn(band, column);
    return own.length > 0 ? own : valuesIn(later, column).filter(headerOf).slice(0, 1);
  });
}
