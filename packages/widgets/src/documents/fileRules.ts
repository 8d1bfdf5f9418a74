import { acceptedExtensions, maxFileBytes, workbookDocument } from '@attestry/contracts/catalog';

export interface FileProblem {
  title: string;
  description: string;
}

/** What a company's own documents may end in. Feedback takes no workbook. */
export const documentExtensions = [...acceptedExtensions, workbookDocument.extension];

export const isWorkbook = ({ name }: File) =>
  name.toLowerCase().endsWith(workbookDocument.extension);

/** Spares an upload that is sure to be refused. The server then judges the file by its content. */
export function fileProblem(
  file: File | undefined,
  extensions: readonly string[] = acceptedExtensions,
): FileProblem | undefined {
  if (!file) return { title: 'No file selected', description: 'Please select a file to upload.' };
  if (file.size > maxFileBytes) {
    return { title: 'File too large', description: 'Please select a file smaller than 10MB.' };
  }
  if (!extensions.some((extension) => file.name.toLowerCase().endsWith(extension))) {
    return {
      title: 'Invalid file type',
      description: 'Please select a PDF, Word document, or image file.',
    };
  }
  if (file.size === 0) {
    return { title: 'Empty file', description: 'Please select a file that has some content.' };
  }
  return undefined;
}

export const titleFromFileName = (name: string) => name.replace(/\.[^.]+$/, '').slice(0, 200);
