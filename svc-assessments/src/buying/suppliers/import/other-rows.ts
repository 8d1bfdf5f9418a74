// The rows of a list that name no supplier: repeated headers, totals and summaries.
import type { Row } from '@attestry/office';

const longestSummary = 30;

/** As on each page of a report, or where two exports were joined. */
export const repeatsHeader = ({ cells }: Row, header: Row | undefined) =>
  cells.length === header?.cells.length &&
  cells.every((cell, place) => cell.toLowerCase() === header.cells[place]?.toLowerCase());

/** A company may be called Total, but then its row holds more than sums. */
export function isSum({ cells }: Row, namePlace: number) {
  const label = /^(?:(?:grand |sub-? ?)?totals?|sum|summe|gesamt)\W*$/i;
  if (!label.test(cells[namePlace] ?? '')) return false;
  const others = cells.filter((cell, place) => cell && place !== namePlace);
  return others.length > 0 && others.every((cell) => /^[-+(\p{Sc}\d\s.,')%]+$/u.test(cell));
}

/**
 * A short block after a gap, most of whose rows only count things or head such counts, as
 * "Summary | Total | High risk" does over "12 | 3".
 */
export function summaryRows(rows: Row[], namePlace: number) {
  const isFigure = (cell: string) => /^[-+(\p{Sc}\s]*\d[\d\s.,')%]*$/u.test(cell);
  const counts = ({ cells }: Row) =>
    cells.some((cell, place) => place !== namePlace && isFigure(cell)) &&
    cells.filter((cell) => cell && !isFigure(cell)).length <= 1;
  const namesSummary = ({ cells }: Row) =>
    /\b(summary|totals?|statistics|breakdown|legend)\W*$/i.test(cells.find(Boolean) ?? '');

  const labelsCount = ({ cells }: Row) =>
    /^((total|number of|count of) (suppliers|vendors|third parties)|(critical|high|medium|low)( risk)?)\W*$/i.test(
      cells.find(Boolean) ?? '',
    ) && cells.length > 1;

  const from = Math.max(1, rows.length - longestSummary);
  const start = rows.findIndex((row, index) => {
    const [above, block] = [rows[index - 1], index >= from ? rows.slice(index) : []];
    if (block.length === 0 || !above || above.number === row.number - 1 || counts(above))
      return false;
    const counting = block.filter(counts).length;
    // Without a title, only its labels tell it from suppliers with one figure each.
    return namesSummary(row)
      ? block.length > 1 && counting > 0
      : counting * 2 >= block.length && block.slice(0, 2).some(labelsCount);
  });
  return new Set(start < 0 ? [] : rows.slice(start));
}
