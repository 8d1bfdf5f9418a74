import type { Parts } from '../archive/parts';
import { countOf, isSkipped, tableName, valueOf } from '../word/parse-word';
import { groupedBy, type CellEdit } from './edits';
import {
  childOf,
  elementsOf,
  escaped,
  replacing,
  spliced,
  withAttribute,
  within,
  type Element,
  type Splice,
} from './xml';

const box = /[☐☑☒□■]/g;

/** Columns are those of the table's grid, of which one cell may take several. */
function cellAt(row: Element | undefined, wanted: number) {
  let column = countOf(childOf(childOf(row, 'trPr'), 'gridBefore')?.attributes ?? {});
  return within(row, 'tc').find((cell) => {
    const isWanted = column === wanted;
    column += countOf(childOf(childOf(cell, 'tcPr'), 'gridSpan')?.attributes ?? {}) || 1;
    return isWanted;
  });
}

/** Where a cell has boxes, ticks the one that the text names. A lone box is ticked by any text. */
function tickedBoxes(xml: string, cell: Element, text: string): Splice[] | undefined {
  const texts = within(cell, 't').map((one) => ({
    ...one,
    text: xml.slice(one.innerStart, one.innerEnd),
  }));
  const [first = '', ...rest] = texts
    .map((one) => one.text)
    .join('')
    .split(box);
  const labels = (first.trim() ? [first, ...rest.slice(0, -1)] : rest).map((label) => label.trim());
  const chosen = labels.length === 1 && text ? 0 : labels.indexOf(escaped(text));
  if (rest.length === 0 || (text && chosen < 0) || (labels.length === 1 && text.length > 1))
    return undefined;

  let index = 0;
  const marks = texts.map(({ innerStart, innerEnd, text: old }) => ({
    start: innerStart,
    end: innerEnd,
    xml: old.replace(box, () => (text && index++ === chosen ? '☒' : '☐')),
  }));
  const states = within(cell, 'checked').map((state, at) =>
    withAttribute(xml, state, `${state.prefix}val`, text && at === chosen ? '1' : '0'),
  );
  return [...marks, ...states];
}

/** In half-points. Smaller type only keeps an empty cell from making its row taller. */
const smallestReadable = 10;

const isReadable = (look: Element | undefined) =>
  Number(valueOf(childOf(look, 'sz')?.attributes ?? {}, 'val') ?? Infinity) >= smallestReadable;

function written(xml: string, cell: Element, text: string): Splice[] {
  const w = cell.prefix;
  const source = (element: Element | undefined) =>
    element ? xml.slice(element.start, element.end) : '';
  // Inside a form control, which stays, and no longer shows its prompt.
  const [control] = within(cell, 'sdt');
  const content = childOf(control, 'sdtContent');
  const prompts = within(control, 'showingPlcHdr').map((prompt) => replacing(prompt, ''));
  const holder = content && content.children.length > 0 ? content : cell;

  const [paragraph] = within(holder, 'p');
  const look = prompts.length > 0 ? undefined : childOf(within(holder, 'r')[0], 'rPr');
  const lines = text
    .split('\n')
    .map((line) => `<${w}t xml:space="preserve">${escaped(line)}</${w}t>`);
  const run = `<${w}r>${isReadable(look) ? source(look) : ''}${lines.join(`<${w}br/>`)}</${w}r>`;
  const start = childOf(holder, 'tcPr')?.end ?? holder.innerStart;
  const added = paragraph ? `<${w}p>${source(childOf(paragraph, 'pPr'))}${run}</${w}p>` : run;
  const chosen = within(control, 'dropDownList').flatMap((list) => {
    const item = list.children.find(
      ({ attributes }) => valueOf(attributes, 'displayText') === text,
    );
    const value =
      item && escaped(valueOf(item.attributes, 'value') ?? '').replaceAll('"', '&quot;');
    return value ? withAttribute(xml, list, `${w}lastValue`, value) : [];
  });
  const replaced = { start, end: holder.innerEnd, xml: added };
  return holder === cell ? [replaced] : [...prompts, ...chosen, replaced];
}

/** The part that changes, by its path. */
export function filledWord(parts: Parts, edits: CellEdit[]): Map<string, string> {
  const path = parts.main ?? '';
  const xml = parts.textOf(path);
  const bySheet = groupedBy(edits, ({ sheet }) => sheet);

  const splices = within(
    elementsOf(xml, ({ name }) => !isSkipped(name)),
    'tbl',
  ).flatMap((table, index) => {
    const rows = within(table, 'tr');
    return (bySheet.get(tableName(index + 1)) ?? []).flatMap(({ row, column, text }) => {
      const cell = cellAt(rows[row - 1], column);
      return cell ? (tickedBoxes(xml, cell, text) ?? written(xml, cell, text)) : [];
    });
  });
  return new Map([[path, spliced(xml, splices)]]);
}
