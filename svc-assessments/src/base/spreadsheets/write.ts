import type { SpreadsheetFormat, Table } from '@attestry/office/writing';
import { attachmentHeaders, inSubprocess, seconds, type FileReply } from '@attestry/service-kit';
import type { writeTables } from './write-spreadsheet.worker';

const contentTypes: Record<SpreadsheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

const write = inSubprocess<typeof writeTables>(
  new URL('./write-spreadsheet.worker.ts', import.meta.url),
  {
    milliseconds: seconds(25),
    megabytes: 1024,
    refusal: 'This file takes too long to write. Export fewer rows, or choose CSV.',
  },
);

export const attachment = (name: string, contentType: string, body: Buffer): FileReply => ({
  body,
  length: body.length,
  contentType,
  headers: attachmentHeaders(name),
});

/** A download named `{name}.{format}`. A workbook has every table, and a CSV file the first. */
export async function spreadsheetReply(
  name: string,
  format: SpreadsheetFormat,
  tables: [Table, ...Table[]],
): Promise<FileReply> {
  const body = await write({ format, tables });
  return attachment(`${name}.${format}`, contentTypes[format], body);
}
