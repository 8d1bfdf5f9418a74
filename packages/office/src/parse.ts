// Both judge by content, whatever the file's name. Slow on a large file: call them in a subprocess.
import { openParts, type Parts } from './archive/parts';
import { parseCsv, type TextChoices } from './csv/parse-csv';
import { UnreadableFile } from './model/refusal';
import type { Sheet } from './model/sheet';
import { parseWord } from './word/parse-word';
import { parseWorkbook } from './workbook/parse-workbook';

function parse(bytes: Buffer, choices: TextChoices, readArchive: (parts: Parts) => Sheet[]) {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '504b0304') return readArchive(openParts(bytes));
  if (signature === 'd0cf11e0') {
    throw new UnreadableFile(
      415,
      'This is an old .xls or .doc file, or it has a password. Save it as .xlsx, .docx or CSV, without one.',
    );
  }
  return [parseCsv(bytes, choices)];
}

/** A workbook or a CSV file. */
export const parseSpreadsheet = (bytes: Buffer, choices: TextChoices = {}) =>
  parse(bytes, choices, parseWorkbook);

/** A workbook, a CSV file or a Word document. */
export function parseTables(bytes: Buffer, choices: TextChoices = {}) {
  if (bytes.toString('latin1', 0, 5) === '%PDF-') {
    throw new UnreadableFile(
      415,
      'Questions cannot be read from a PDF. Ask for them as an Excel (.xlsx), Word (.docx) or CSV file.',
    );
  }
  return parse(bytes, choices, (parts) =>
    parts.isWord() ? parseWord(parts) : parseWorkbook(parts),
  );
}
