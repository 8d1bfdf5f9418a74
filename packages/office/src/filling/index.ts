import { strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { openParts, pathKey } from '../archive/parts';
import type { TextChoices } from '../csv/parse-csv';
import { maxUnpackedBytes } from '../model/limits';
import { UnreadableFile } from '../model/refusal';
import { filledCsv } from './csv';
import type { CellEdit } from './edits';
import { filledWord } from './word';
import { filledWorkbook } from './workbook';

function withParts(bytes: Buffer, changed: Map<string, string>) {
  const byKey = new Map([...changed].map(([path, xml]) => [pathKey(path), xml]));
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ originalSize }) {
      if ((size += originalSize) <= 2 * maxUnpackedBytes) return true;
      throw new UnreadableFile(413, 'The file unpacks to more than 200 MB.');
    },
  });
  const entries = Object.entries(files).map(([path, content]) => {
    const xml = byKey.get(pathKey(path))?.replace(/^(<\?xml[^>]*encoding=["'])utf-16/i, '$1UTF-8');
    return [path, xml === undefined ? content : strToU8(xml)] as const;
  });
  const archive: Zippable = Object.fromEntries(entries);
  return Buffer.from(zipSync(archive, { level: 3 }));
}

/**
 * The same workbook, Word document or CSV file with only these cells changed. Loading and saving it
 * through a library would drop what that does not know, such as charts and pivot tables.
 */
export function fillFile(bytes: Buffer, edits: CellEdit[], choices: TextChoices = {}): Buffer {
  if (edits.length === 0) return bytes;
  if (bytes.toString('hex', 0, 4) !== '504b0304') return filledCsv(bytes, edits, choices);
  const parts = openParts(bytes);
  return withParts(bytes, (parts.isWord() ? filledWord : filledWorkbook)(parts, edits));
}
