import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface Entry {
  path: string;
  content: Readable | AsyncIterable<string> | string[];
  compress: boolean;
}

/**
 * Reads each entry only as fast as the archive is read. After a failure the stream breaks off
 * without the archive's index, so a part never passes for the whole.
 */
export function zipOf(entries: AsyncIterable<Entry>, mtime: Date): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const reading = new AbortController();
  output.on('close', () => reading.abort());
  zip.on('error', (error: Error) => output.destroy(error));

  async function fill() {
    for await (const { path, content, compress } of entries) {
      const inlet = new PassThrough();
      // Lazily, or small entries would queue up unread.
      const isNext = new Promise<void>((resolve) => {
        const go = () => {
          output.off('close', go);
          resolve();
        };
        if (reading.signal.aborted) return resolve();
        output.once('close', go);
        zip.addReadStreamLazy(path, { mtime, compress }, (provide) => {
          provide(null, inlet);
          go();
        });
      });
      await Promise.all([pipeline(content, inlet, { signal: reading.signal }), isNext]);
    }
    zip.end();
  }

  fill().catch((error: Error) => output.destroy(error));
  return output;
}

/** One path segment that every system can unpack. */
export const safeName = (fileName: string) => fileName.replace(/[\p{Cc}/\\:*?"<>|]|^\.+/gu, '_');
