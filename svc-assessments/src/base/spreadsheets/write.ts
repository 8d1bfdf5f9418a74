import type { SpreadsheetFormat, Table } from '@attestry/office/writing';
import {
  attachmentHeaders,
  inSubprocess,
  seconds,
  TaskLimitError,
  tooLarge,
  type FileReply,
} from '@attestry/service-kit';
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
  const body = await write({ format, tables }).catch((error: unknown) => {
    if (!(error instanceof TaskLimitError)) throw error;
    throw tooLarge('This file takes too long to write. Export fewer rows, or choose CSV.');
  });
  return attachment(`${name}.${format}`, contentTypes[format], body);
}
