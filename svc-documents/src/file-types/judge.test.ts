import fc from 'fast-check';
import { compoundFile, officePackage, pdf, png, wordDocument, zip } from '../testing/fixtures';
import { contentTypes, judgeContent } from './judge';

const judge = (bytes) =>
  judgeContent({
    size: bytes.length,
    read: async (position, length) => bytes.subarray(position, position + length),
  });

const pdfAfter = (start) => Buffer.concat([Buffer.from(start, 'latin1'), pdf()]);
const wordStreams = ['1Table', 'Data', 'CompObj', 'SummaryInformation', 'WordDocument'];
const workbookType = 'vnd.openxmlformats-officedocument.spreadsheetml.sheet';

it.each([
  ['a PDF', pdf(), 'pdf'],
  ['a PDF whose header starts at the 1,024th byte', pdfAfter(' '.repeat(1023)), 'pdf'],
  ['a PNG', png(), 'png'],
  ['a JPEG', Buffer.from('ffd8ffe000104a464946', 'hex'), 'jpeg'],
  ['RTF', Buffer.from('{\\rtf1\\ansi text}'), 'rtf'],
  ['a .docx whose first entry is not its list of types', wordDocument(), 'docx'],
  ['an uncompressed .docx', wordDocument({}, { compress: false }), 'docx'],
  ['a zip64 .docx', wordDocument({}, { zip64: true }), 'docx'],
  ['a protected .docx', compoundFile(['EncryptionInfo', 'EncryptedPackage']), 'docx'],
  ['a .doc', compoundFile(wordStreams), 'doc'],
  ['a .doc of 8 MB', compoundFile(wordStreams, { firstSector: 16_000 }), 'doc'],
  ['a .doc with a workbook in it', compoundFile(wordStreams, { embedded: ['Workbook'] }), 'doc'],
])('accepts %s', async (_, bytes, type) => {
  expect(await judge(bytes)).toBe(contentTypes[type]);
});

it.each([
  ['plain text', Buffer.from('Our policy')],
  ['a PDF header past the first 1,024 bytes', pdfAfter(' '.repeat(1024))],
  ['a page that holds a PDF header', pdfAfter('\n<!doctype html>')],
  ['a program that holds a PDF header', pdfAfter('MZ\x90\x00')],
  ['a GIF that holds a PDF header', pdfAfter('GIF89a')],
  ['a tar archive of a PDF', pdfAfter('a.pdf'.padEnd(257, '\0') + 'ustar'.padEnd(255, '\0'))],
  ['a zip archive of a PDF', zip({ 'a.pdf': pdf() }, { compress: false })],
  ['a zip archive with a folder named word', zip({ 'word/document.xml': '' })],
  ['a workbook with macros', officePackage('vnd.ms-excel.sheet.macroEnabled')],
  ...[
    'vnd.ms-office.vbaProject',
    'vnd.ms-excel.macrosheet+xml',
    'vnd.ms-office.vb&#97;Project',
  ].map((part) => [
    `an .xlsx with a part of the type ${part}`,
    zip({ '[Content_Types].xml': `application/${workbookType}.main+xml application/${part}` }),
  ]),
  ['a Word file with macros', officePackage('vnd.ms-word.document.macroEnabled')],
  ['an .xls', compoundFile(['Workbook'])],
  ['an .xls with a .doc in it', compoundFile(['Workbook'], { embedded: ['WordDocument'] })],
  ['a .docx that was cut short', wordDocument().subarray(0, -30)],
])('refuses %s', async (_, bytes) => {
  expect(await judge(bytes)).toBeUndefined();
});

it('does not unpack a list of types that grows past a megabyte', async () => {
  const types = `${contentTypes.docx}.main+xml`;
  expect(await judge(zip({ '[Content_Types].xml': types }))).toBe(contentTypes.docx);
  expect(await judge(zip({ '[Content_Types].xml': types.padEnd(2 << 20) }))).toBeUndefined();
});

it('ends its walk of a compound file whose sectors and entries form loops', async () => {
  const bytes = compoundFile(['Workbook', 'Data']);
  const [table, directory] = [512, 4 * 512];
  bytes.writeUInt32LE(3, table + 3 * 4);
  bytes.writeUInt32LE(1, directory + 2 * 128 + 72);
  expect(await judge(bytes)).toBeUndefined();
});

it.each([
  ['docx', wordDocument()],
  ['docx', wordDocument({}, { zip64: true })],
  ['doc', compoundFile(wordStreams)],
])('judges a damaged .%s to be that or nothing, and never throws', async (type, whole) => {
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.constantFrom(0, 1, 3, 0x7f, 0xff)));
  const length = fc.oneof(fc.constant(whole.length), fc.nat(whole.length));
  await fc.assert(
    fc.asyncProperty(damage, length, async (changes, end) => {
      const bytes = Buffer.from(whole);
      for (const [at, value] of changes) bytes.fill(value, at, Math.min(at + 4, bytes.length));
      expect([contentTypes[type], undefined]).toContain(await judge(bytes.subarray(0, end)));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
