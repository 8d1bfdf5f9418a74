import type { IncomingMessage } from 'node:http';
import { requiredLine } from '@attestry/contracts';
import {
  acceptedExtensions,
  findDocumentType,
  workbookDocument,
} from '@attestry/contracts/catalog';
import {
  invalidField,
  readMultipart,
  unavailable,
  unsupportedType,
  validate,
} from '@attestry/service-kit';
import { z } from 'zod';
import { contentTypes, judgeContent } from '../file-types/judge';
import { openSpool, type Spool } from './spool';

export interface Upload {
  fields: Record<string, string>;
  fileName: string;
  contentType: string;
  content: Spool;
}

const named = z.object({ file: requiredLine('File name', 255) });

/** A download keeps its name, and a computer would run `report.exe` whatever we judged it to be. */
const hasHarmlessName = (name: string) =>
  !name.includes('.') || acceptedExtensions.some((ending) => name.toLowerCase().endsWith(ending));

async function readUpload(
  request: IncomingMessage,
  content: Spool,
  takesQuestionnaires: boolean,
): Promise<Upload> {
  const { fields, fileName: sentName } = await readMultipart(request, content);
  if (!sentName) throw invalidField('file', 'No file selected');
  if (content.size === 0) throw invalidField('file', 'The file is empty.');

  // Browsers send a quotation mark in a name as %22.
  const { file: fileName } = validate(named, { file: sentName.replaceAll('%22', '"') });
  const contentType = await judgeContent(content);
  if (
    takesQuestionnaires &&
    findDocumentType(fields.category ?? '')?.value === workbookDocument.category &&
    fileName.toLowerCase().endsWith(workbookDocument.extension)
  ) {
    if (contentType === contentTypes.xlsx) return { fields, fileName, contentType, content };
    throw unsupportedType(
      'Save the questionnaire as an Excel workbook (.xlsx), without macros or a password.',
    );
  }
  if (takesQuestionnaires && contentType === contentTypes.xlsx) {
    throw unsupportedType(
      'Invalid file type: A workbook is accepted only as a Vendor Security Questionnaire, named .xlsx.',
    );
  }
  if (!contentType || contentType === contentTypes.xlsx || !hasHarmlessName(fileName)) {
    throw unsupportedType('Invalid file type: Please select a PDF, Word document, or image file.');
  }
  return { fields, fileName, contentType, content };
}

/** Reads and judges a request's file, which lasts only as long as `use` does. */
export async function withUpload<Result>(
  request: IncomingMessage,
  use: (upload: Upload) => Promise<Result>,
  { takesQuestionnaires = false } = {},
): Promise<Result> {
  const content = await openSpool().catch((error: unknown) => Promise.reject(unavailable(error)));
  try {
    return await use(await readUpload(request, content, takesQuestionnaires));
  } finally {
    await content.close();
  }
}
