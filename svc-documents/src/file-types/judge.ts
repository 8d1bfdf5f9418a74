import type { Bytes } from './bytes';
import { topLevelStreams } from './compound-file';
import { readZipEntry } from './zip';

export const contentTypes = {
  pdf: 'application/pdf',
  doc: 'application/msword',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  rtf: 'application/rtf',
  jpeg: 'image/jpeg',
  png: 'image/png',
} as const;

const pdfHeader = /%PDF-\d/;
const pdfHeaderWithin = 1024;

// Programs, markup, images and archives, any of which may hold a PDF header near its start.
const otherFormat =
  /^(MZ|\x7fELF|#!|(\xef\xbb\xbf)?\s*<|GIF8|RIFF|Rar!|7z\xbc|%!PS|.\x8b|.{257}ustar)/s;

// A VBA project, Excel 4 macro sheets, ActiveX controls, or a character reference that could hide one.
const macroParts = /vbaProject|macrosheet|activeX|macroEnabled\.main|&#/i;

async function judgeZip(file: Bytes) {
  const types = await readZipEntry(file, '[Content_Types].xml');
  // Without its zero bytes, UTF-16 reads as ASCII does.
  const declared = types?.toString('latin1').replaceAll('\0', '') ?? '';
  // Templates and files with macros declare other main parts, as do slides.
  const hasMainPart = (type: string) => declared.includes(`${type}.main+xml`);
  if (hasMainPart(contentTypes.docx)) return contentTypes.docx;
  return hasMainPart(contentTypes.xlsx) && !macroParts.test(declared)
    ? contentTypes.xlsx
    : undefined;
}

async function judgeCompoundFile(file: Bytes) {
  const streams = await topLevelStreams(file);
  if (streams.has('worddocument')) return contentTypes.doc;
  // Without the password, nothing tells a protected .docx from a protected workbook.
  if (streams.has('encryptioninfo') && streams.has('encryptedpackage')) return contentTypes.docx;
  return undefined;
}

/** The media type of a PDF, Word, JPEG or PNG file or a workbook without macros, by its content; undefined for any other. */
export async function judgeContent(file: Bytes): Promise<string | undefined> {
  const start = (await file.read(0, pdfHeaderWithin + '%PDF-1'.length - 1)).toString('latin1');

  if (start.startsWith('PK\x03\x04')) return judgeZip(file);
  if (start.startsWith('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1')) return judgeCompoundFile(file);
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return contentTypes.png;
  if (start.startsWith('\xff\xd8\xff')) return contentTypes.jpeg;
  if (start.startsWith('{\\rtf')) return contentTypes.rtf;
  return pdfHeader.test(start) && !otherFormat.test(start) ? contentTypes.pdf : undefined;
}
