import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream';
import { maxFileBytes } from '@attestry/contracts/catalog';
import busboy from 'busboy';
import { invalid, invalidField, tooLarge, unavailable } from './errors';

export interface FileSink {
  fill(content: AsyncIterable<Buffer>): Promise<void>;
}

export interface Multipart {
  fields: Record<string, string>;
  /** Undefined if no file was sent. */
  fileName?: string;
}

const maxFields = 20;
const maxFieldBytes = 8192;
const maxBodyBytes = maxFileBytes + 256 * 1024;

const fileTooLarge = () => tooLarge('File too large: Please select a file smaller than 10MB.');
const malformed = () => invalid('The upload is not a well-formed multipart body.');

function createParser({ headers }: IncomingMessage) {
  if (!/^multipart\/form-data\b/i.test(headers['content-type'] ?? '')) {
    throw invalid('Send the file as multipart/form-data, in a part named "file".');
  }
  try {
    return busboy({
      headers,
      defParamCharset: 'utf8',
      // busboy reports a limit on reaching it, not on passing it.
      limits: { fileSize: maxFileBytes + 1, files: 1, fields: maxFields, fieldSize: maxFieldBytes },
    });
  } catch {
    throw malformed();
  }
}

/** Streams a request's one file into the sink. The fields may come before it or after. */
export async function readMultipart(request: IncomingMessage, sink: FileSink): Promise<Multipart> {
  if (Number(request.headers['content-length']) > maxBodyBytes) throw fileTooLarge();

  const parser = createParser(request);
  const fields = new Map<string, string>();
  let fileName: string | undefined;
  let filling = Promise.resolve();
  let received = 0;

  // Fed by hand: through `pipe`, a parser that throws on a strange body would end the process.
  function feed(chunk: Buffer) {
    received += chunk.length;
    if (received > maxBodyBytes) return void parser.emit('error', fileTooLarge());
    try {
      if (!parser.write(chunk)) request.pause();
    } catch (error) {
      parser.emit('error', error);
    }
  }

  try {
    await new Promise<void>((resolve, reject) => {
      parser.on('field', (name: string | undefined = '', value, { valueTruncated }) => {
        if (valueTruncated) reject(invalidField(name.slice(0, 50), 'This field is too long.'));
        fields.set(name, value);
      });
      parser.on('file', (name, content, { filename }) => {
        content.on('error', () => reject(malformed()));
        content.on('limit', () => reject(fileTooLarge()));
        if (name !== 'file') return reject(invalid('The file must be in a part named "file".'));
        fileName = filename;
        filling = sink.fill(content).catch((error: unknown) => reject(unavailable(error)));
      });
      parser.on('filesLimit', () => reject(invalid('Upload one file at a time.')));
      parser.on('fieldsLimit', () => reject(invalid(`Send at most ${maxFields} fields.`)));
      parser.on('error', () => reject(received > maxBodyBytes ? fileTooLarge() : malformed()));
      parser.on('drain', () => request.resume());
      parser.on('finish', () => void filling.then(resolve));

      request.on('data', feed);
      finished(request, (error) => {
        if (error) reject(invalid('The upload ended before the file did.'));
        else if (!parser.destroyed) parser.end();
      });
    });
  } finally {
    request.off('data', feed).resume();
    parser.destroy();
    await filling;
  }
  return { fields: Object.fromEntries(fields), fileName };
}
