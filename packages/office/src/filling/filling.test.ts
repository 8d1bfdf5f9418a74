import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { cellText } from '../model/sheet';
import { parseTables } from '../parse';
import { computed, dropdowns, unlocked, wordDropdown, wordFileOf, workbookOf } from '../testing';
import { fillFile } from './index';

const rowsOf = (bytes) => parseTables(bytes)[0].rows;
const cellsOf = (bytes) => rowsOf(bytes).map(({ cells }) => cells);
const partOf = (bytes, path) => strFromU8(unzipSync(bytes)[path]);
const editsTo = (sheet, ...cells) =>
  cells.map(([row, column, text, type]) => ({ sheet, row, column, text, type }));

describe('a workbook', () => {
  const after = dropdowns({ B1: '"Yes,No"' });
  const rows = [['One', unlocked('Old'), computed('kept')], ['Two']];
  const before = '<dimension ref="A1:C2"/><cols><col min="4" max="4" style="2"/></cols>';
  const original = workbookOf([
    { name: 'Form', rows, before, after },
    { name: 'Other', rows },
  ]);

  test('changes only in its cells, keeps their looks and its formulas, and is recalculated', () => {
    const filled = fillFile(
      original,
      editsTo('Form', [1, 1, 'Yes'], [1, 2, 'no'], [2, 3, '=1+1'], [2, 1, 'B']),
    );
    expect(rowsOf(filled)).toMatchObject([
      { cells: ['One', 'Yes', 'kept'], formulas: [2], unlocked: [3, 1] },
      { cells: ['Two', 'B', '', '=1+1'], unlocked: [3] },
    ]);
    expect(rowsOf(filled)[1].formulas).toBeUndefined();
    expect(partOf(filled, 'xl/sheet0.xml')).toContain(after);
    expect(partOf(filled, 'xl/sheet0.xml')).toContain('<dimension ref="A1:D2"/>');
    expect(partOf(filled, 'xl/sheet1.xml')).toBe(partOf(original, 'xl/sheet1.xml'));
    expect(partOf(filled, 'xl/workbook.xml')).toContain(
      '</definedNames><calcPr fullCalcOnLoad="1"/>',
    );
  });

  test('stores a number or a date as such only where the cell then shows it', () => {
    const dated = workbookOf([{ name: 'A', cells: '<row><c><v>1</v></c><c s="1"/></row>' }]);
    const edits = editsTo(
      'A',
      [1, 1, '2026-12-31', 'date'],
      [1, 2, '2026-12-31', 'date'],
      [1, 3, '4', 'number'],
      [1, 4, '007', 'number'],
    );
    const filled = fillFile(dated, edits);
    expect(cellsOf(filled)).toEqual([['1', '2026-12-31', '2026-12-31', '4', '007']]);
    expect(partOf(filled, 'xl/sheet0.xml').match(/<v>\d+/g)).toEqual(['<v>1', '<v>46387', '<v>4']);
  });
});

test("a Word table's cells, dropdowns and boxes are filled in", () => {
  const table = [
    ['Locked?', wordDropdown('Yes', 'No'), ''],
    ['Alarmed?', '☐ Yes ☒ No', '☐'],
  ];
  const edits = editsTo(
    'Table 2',
    [1, 1, 'No'],
    [1, 2, 'Keys & <codes>\nsoon'],
    [2, 1, 'Yes'],
    [2, 2, 'X'],
  );
  const [cover, form] = parseTables(
    fillFile(wordFileOf([['Cover', 'page']], 'Title', table), edits),
  );
  expect(cover.rows[0].cells).toEqual(['Cover', 'page']);
  expect(form.rows.map(({ cells }) => cells)).toEqual([
    ['Locked?', 'No', 'Keys & <codes>\nsoon'],
    ['Alarmed?', '☒ Yes ☐ No', '☒'],
  ]);
  expect(form.validations).toMatchObject([{ options: ['Yes', 'No'] }]);
});

test("an answer in Word takes its cell's type, unless that is too small to read", () => {
  const emptyAt = (size) => `<w:p><w:r><w:rPr><w:sz w:val="${size}"/></w:rPr></w:r></w:p>`;
  const filled = fillFile(
    wordFileOf([['Locked?', emptyAt(18), emptyAt(4)]]),
    editsTo('Table 1', [1, 1, 'Yes'], [1, 2, 'At night']),
  );
  expect(partOf(filled, 'word/document.xml').match(/<w:sz [^>]*>/g)).toEqual([
    '<w:sz w:val="18"/>',
  ]);
});

test('a CSV file keeps its separator and encoding, until an answer needs Unicode', () => {
  const original = iconv.encode('Frage;Antwort\r\n\r\nGeprüft?;\r\n', 'windows-1252');
  const filledWith = (text) => fillFile(original, editsTo('', [3, 1, text]));
  expect(iconv.decode(filledWith('=Ja; €'), 'windows-1252')).toBe(
    'Frage;Antwort\r\n\r\nGeprüft?;"\'=Ja; €"\r\n',
  );
  expect(String(filledWith('Łódź'))).toBe('\ufeffFrage;Antwort\r\n\r\nGeprüft?;Łódź\r\n');
});

test('any text is read back as it was written, in each kind of file', () => {
  const piece = fc.constantFrom(...`=+'",;\n é😀<&>a$`, '_x0041_', ']]>', '$&');
  const text = fc.string({ unit: piece, maxLength: 6 }).map(cellText).filter(Boolean);
  const rows = [
    ['Q', 'A'],
    ['Is it?', ''],
  ];
  const files = [
    ['Form', workbookOf([{ name: 'Form', rows }])],
    ['Table 1', wordFileOf(rows)],
    ['', Buffer.from('Q,A\nIs it?,\n')],
  ];
  fc.assert(
    fc.property(text, (answer) => {
      for (const [sheet, bytes] of files) {
        expect(cellsOf(fillFile(bytes, editsTo(sheet, [2, 1, answer])))).toEqual([
          rows[0],
          ['Is it?', answer],
        ]);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
