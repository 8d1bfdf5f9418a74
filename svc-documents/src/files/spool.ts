import { createHash } from 'node:crypto';
import { open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { newId } from '@attestry/service-kit';

const chunkLength = 64 * 1024;

/**
 * Holds an upload on disk while it is judged and scanned. The file loses its name at once, so it
 * is gone when it is closed or the process dies.
 */
export async function openSpool() {
  const path = join(tmpdir(), `attestry-upload-${newId()}`);
  const file = await open(path, 'wx+', 0o600);
  await unlink(path);

  const hash = createHash('sha256');
  let size = 0;

  async function read(position: number, length: number): Promise<Buffer> {
    if (position >= size) return Buffer.alloc(0);
    const buffer = Buffer.alloc(Math.min(length, size - position));
    const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
    return buffer.subarray(0, bytesRead);
  }

  async function* chunks() {
    for (let at = 0; at < size; at += chunkLength) yield await read(at, chunkLength);
  }

  return {
    get size() {
      return size;
    },
    read,
    async fill(content: AsyncIterable<Buffer>) {
      for await (const chunk of content) {
        await file.appendFile(chunk);
        hash.update(chunk);
        size += chunk.length;
      }
    },
    sha256: () => hash.copy().digest('hex'),
    stream: () => Readable.from(chunks(), { objectMode: false }),
    close: () => file.close(),
  };
}

export type Spool = Awaited<ReturnType<typeof openSpool>>;
