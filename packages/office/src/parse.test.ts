import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { cellText } from './model/sheet';
import { parseSpreadsheet, parseTables } from './parse';
import { wordDropdown, wordFileOf } from './testing/word';
import {
  bold,
  computed,
  dropdowns,
  formatted,
  protection,
  unlocked,
  workbookOf,
} from './testing/workbook';
import { formatCsv, formatWorkbook } from './writing/format';

const cellsOf = (bytes) => parseSpreadsheet(Buffer.from(bytes))[0].rows.map(({ cells }) => cells);
const refusal = (status, message) =>
  expect.objectContaining({ status, message: expect.stringMatching(message) });

describe('a CSV file', () => {
  const table = [
    ['Name', 'Note'],
    ['Müller’s Œuvre', '5 €'],
  ];
  const text = table.map((row) => row.join(',')).join('\n');

  test.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16le', false],
    ['utf-16be', true],
    ['utf-16be', false],
    ['windows-1252', false],
  ])('is read in %s (mark: %s)', (encoding, addBOM) => {
    expect(cellsOf(iconv.encode(text, encoding, { addBOM }))).toEqual(table);
  });

  test.each([
    ['windows-1251', 'ООО Ромашка\nГазпром нефть\nИван Петров и партнеры', 'windows-1251'],
    ['shift_jis', '株式会社トヨタ自動車\nソニーグループ株式会社', 'shift_jis'],
    ['windows-1252', 'Peña y Muñoz\nSão João', 'windows-1252'],
    ['windows-1250', 'ČEZ Děčín', 'windows-1252'],
  ])('in %s says which encoding was assumed, unless one is chosen', (encoding, names, assumed) => {
    const bytes = iconv.encode(`Name\n${names}`, encoding);
    expect(parseSpreadsheet(bytes)[0].assumedEncoding.name).toBe(assumed);
    const [{ rows, assumedEncoding }] = parseSpreadsheet(bytes, { encoding });
    expect(rows.slice(1).flatMap(({ cells }) => cells)).toEqual(names.split('\n'));
    expect(assumedEncoding).toBeUndefined();
  });

  test('refuses an encoding that does not exist', () => {
    expect(() => parseSpreadsheet(Buffer.from('a'), { encoding: 'klingon' })).toThrow(
      refusal(400, /encoding is not known/),
    );
  });

  test.each([';', '\t', '|', ', '])('may be separated by %j', (separator) => {
    const rows = [['Our list, 2026'], ['Name', 'Tier', 'Note'], ['"A, B; C"', '', 'x']];
    expect(cellsOf(rows.map((row) => row.join(separator)).join('\r')).slice(1)).toEqual([
      ['Name', 'Tier', 'Note'],
      ['A, B; C', '', 'x'],
    ]);
  });

  test('numbers its rows as a spreadsheet does', () => {
    const [{ rows }] = parseSpreadsheet(Buffer.from('sep=;\na;b\n\n"c\nd";e\r\n;\nf;5" disk'));
    expect(rows).toEqual([
      { number: 1, cells: ['a', 'b'] },
      { number: 3, cells: ['c\nd', 'e'] },
      { number: 5, cells: ['f', '5" disk'] },
    ]);
  });

  test('names the row whose quotation mark would swallow the rest', () => {
    expect(() => cellsOf('a,b\n"c,d\ne,f')).toThrow(refusal(400, /^Row 2 /));
    expect(() => cellsOf('a,b\nc,"d\ne,f\ng,said "fine"\nh,i')).toThrow(refusal(400, /^Row 2 /));
    expect(cellsOf('a,b\nc,"""d\ne"" f"')[1]).toEqual(['c', '"d\ne" f']);
  });
});

describe('a workbook', () => {
  test('gives what each cell shows, and says which sheets are hidden', () => {
    const cells = `<row r="3">
      <c r="B3" t="inlineStr"><is><r><t>Ri</t></r><r><t>ch</t></r><rPh><t>aid</t></rPh></is></c>
      <c t="str"><f>A1&amp;B1</f><v>cached</v></c>
      <c s="1"><v>46387.5</v></c>
      <c><v>1.1000000000000001</v></c>
      <c r="XFD3" s="1"/></row>`;
    const after = `<mergeCells><mergeCell ref="B3:C4"/></mergeCells>
      <dataValidations><dataValidation sqref="N1:XFD1048576"/></dataValidations>`;
    const bytes = workbookOf([
      { name: 'Old', state: 'hidden', rows: [['x']] },
      { name: 'List', cells, after },
    ]);
    expect(parseSpreadsheet(bytes)).toMatchObject([
      { name: 'Old', hidden: true, rows: [{ number: 1, cells: ['x'] }], merges: [] },
      {
        name: 'List',
        hidden: false,
        rows: [{ number: 3, cells: ['', 'Rich', 'cached', '2026-12-31', '1.1'] }],
        merges: [{ top: 3, left: 1, bottom: 4, right: 2 }],
      },
    ]);
  });

  test('shows numbers in their formats', () => {
    const rows = [
      [formatted(1.1, '0.00'), formatted(0.5, '0%'), formatted(7, '"Q"00'), { text: 123456789012 }],
    ];
    expect(cellsOf(workbookOf([{ name: 'A', rows }]))).toEqual([
      ['1.10', '50%', 'Q07', '123456789012'],
    ]);
  });

  test('says which cells are computed, unlocked, bold or hidden', () => {
    const rows = [[bold('Title'), computed(''), unlocked()]];
    const before = '<cols><col min="2" max="2" hidden="1"/><col min="4" max="4" style="2"/></cols>';
    expect(
      parseSpreadsheet(workbookOf([{ name: 'A', rows, before, after: protection }])),
    ).toMatchObject([
      {
        isProtected: true,
        hiddenColumns: [1],
        rows: [{ bold: [0], formulas: [1], unlocked: [3, 2] }],
      },
    ]);
  });

  test('finds the options of a list that is inline, in cells, named or in an extension', () => {
    const extension = `<extLst><ext><x14:dataValidation type="list">
      <x14:formula1><xm:f>'Bob''s lists'!$B:$B</xm:f></x14:formula1><xm:sqref>A6 A7:A9</xm:sqref>
    </x14:dataValidation></ext></extLst>`;
    const lists = {
      A1: '"Yes, No"',
      A2: "'Bob''s lists'!$A$1:$A$2",
      A3: 'Media',
      A4: 'Own',
      A5: 'INDIRECT(B5)',
    };
    const names = `<definedName name="Media" localSheetId="0">#REF!</definedName>
      <definedName name="media">'Bob''s lists'!$A$2:$B$2</definedName>
      <definedName name="Own">Form!$A$1</definedName>
      <definedName name="Own" localSheetId="0">'Bob''s lists'!$B$1</definedName>`;
    const sheets = [
      { name: 'Form', rows: [['x']], after: dropdowns(lists) + extension },
      {
        name: "Bob's lists",
        rows: [
          ['Met', 'Tape'],
          ['Not met', 'Disk'],
        ],
      },
    ];
    const [{ validations }] = parseSpreadsheet(workbookOf(sheets, { names }));
    expect(validations.map(({ top, options }) => [top, options])).toEqual([
      [1, ['Yes', 'No']],
      [2, ['Met', 'Not met']],
      [3, ['Not met', 'Disk']],
      [4, ['Tape']],
      [5, null],
      [6, ['Tape', 'Disk']],
      [7, ['Tape', 'Disk']],
    ]);
  });

  test('may count its dates from 1904', () => {
    const sheet = { name: 'List', cells: '<row><c s="1"><v>44925</v></c></row>' };
    expect(cellsOf(workbookOf([sheet], { date1904: true }))).toEqual([['2026-12-31']]);
  });
});

test("a Word document's tables are sheets, with their merges and dropdowns", () => {
  const wide =
    '<w:tcPr><w:gridSpan w:val="2"/></w:tcPr><w:p><w:r><w:rPr><w:b/></w:rPr><w:t>People</w:t></w:r></w:p>';
  const edited =
    '<w:p><w:r><w:t>Is it </w:t></w:r><w:del><w:r><w:delText>un</w:delText></w:r></w:del><w:r><w:t>safe?</w:t></w:r></w:p>';
  const bytes = wordFileOf('Part one', [
    [wide, 'Note'],
    [edited, wordDropdown('Yes', 'No'), 'x'],
  ]);
  expect(parseTables(bytes)).toMatchObject([
    {
      name: 'Table 1',
      title: 'Part one',
      rows: [{ cells: ['People', '', 'Note'], bold: [0] }, { cells: ['Is it safe?', '', 'x'] }],
      merges: [{ top: 1, left: 0, right: 1 }],
      validations: [{ top: 2, left: 1, options: ['Yes', 'No'] }],
    },
    { name: 'Text', rows: [{ cells: ['Part one'] }] },
  ]);
  expect(() => parseSpreadsheet(bytes)).toThrow(refusal(415, /not an \.xlsx/));
});

test.each([
  ['a PDF', () => '%PDF-1.7\n', 415, /CSV file or an Excel/],
  ['an .xls file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 415, /old \.xls/],
  ['another archive', () => zipSync({ 'a.xml': strToU8('<a/>') }), 415, /not an \.xlsx/],
  ['half a workbook', () => workbookOf([{ name: 'A', rows: [] }]).subarray(0, 300), 400, /damaged/],
  ['too many rows', () => 'a\n'.repeat(51_000), 413, /50,000 rows/],
  [
    'too many cells',
    () => workbookOf([{ name: 'A', cells: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(400) }]),
    413,
    /cells/,
  ],
  ['a huge part', () => zipSync({ 'a.xml': new Uint8Array(101 << 20) }, { level: 0 }), 413, /100/],
])('%s is refused', (_, make, status, message) => {
  expect(() => cellsOf(make())).toThrow(refusal(status, message));
});

test('whatever is written is read back, and no CSV cell starts a formula', async () => {
  const piece = fc.constantFrom(...`=+-@'",;|\t\n é株<&a`, '_x0041_', '```');
  const cell = fc.string({ unit: piece, maxLength: 6 }).map(cellText).filter(Boolean);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { maxLength: 5 }), async (rows) => {
      const table = { name: 'List', columns: [{ header: 'A' }, { header: 'B' }], rows };
      expect(cellsOf(formatCsv(table))).toEqual([['A', 'B'], ...rows]);
      expect(cellsOf(await formatWorkbook([table]))).toEqual([['A', 'B'], ...rows]);
    }),
    { seed: 1, numRuns: 150 },
  );
  const columns = [{ header: 'A' }];
  expect(String(formatCsv({ columns, rows: [['=1'], ['@a'], ["'+1"], [-1]] }))).toBe(
    "\ufeffA\r\n'=1\r\n'@a\r\n''+1\r\n-1\r\n",
  );
});

test('a questionnaire in a PDF is refused with the kinds of file to ask for', () => {
  expect(() => parseTables(Buffer.from('%PDF-1.7\n'))).toThrow(refusal(415, /PDF.*Excel.*Word/));
});
