// A gzipped tar. No entry is larger than an uploaded file or a batch of rows, so each is held whole.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline as chain } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { StartError } from '@attestry/service-kit';
import { extract, pack } from 'tar-stream';
import { backupFormat, manifestName, manifestSchema, type Manifest } from './manifest';

export const sha256 = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest('hex');

export type AddEntry = (name: string, bytes: Buffer) => Promise<void>;

export async function writeArchive(
  path: string,
  fill: (add: AddEntry) => Promise<Omit<Manifest, 'entries' | 'format'>>,
) {
  const tar = pack();
  const written = pipeline(
    tar as AsyncIterable<Buffer>,
    createGzip(),
    createWriteStream(path, { mode: 0o600, flush: true }),
  ).catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartError(`Cannot write ${path} (${code}).`);
  });

  const entries: Manifest['entries'] = {};
  const put: AddEntry = (name, bytes) =>
    Promise.race([
      written,
      new Promise<void>((resolve) => tar.entry({ name, mode: 0o600 }, bytes, () => resolve())),
    ]);

  async function fillAndEnd() {
    const facts = await fill((name, bytes) => {
      entries[name] = sha256(bytes);
      return put(name, bytes);
    });
    const manifest: Manifest = { format: backupFormat, ...facts, entries };
    await put(manifestName, Buffer.from(JSON.stringify(manifest, null, 1)));
  }

  written.catch(() => undefined);
  await fillAndEnd().finally(() => tar.finalize());
  await written;
}

export async function* readArchive(path: string) {
  const tar = extract();
  // A failure anywhere in the chain reaches the loop below.
  chain(createReadStream(path), createGunzip(), tar as unknown as NodeJS.WritableStream, () => {});

  try {
    for await (const entry of tar) {
      yield { name: entry.header.name, bytes: await buffer(entry as AsyncIterable<Buffer>) };
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new StartError(`There is no file ${path}.`);
    throw new StartError(`${path} is not a whole backup: ${message}.`);
  }
}

function parseManifest(path: string, text: string | undefined): Manifest {
  let given: unknown;
  try {
    given = JSON.parse(text ?? '');
  } catch {
    throw new StartError(`${path} is not a whole backup: it has no manifest.`);
  }
  if (Number((given as Partial<Manifest> | null)?.format) > backupFormat) {
    throw new StartError(`${path} was made by a later release. Restore it with that one.`);
  }
  const { data } = manifestSchema.safeParse(given);
  if (!data) throw new StartError(`${path} is not a backup of Attestry.`);
  return data;
}

/** Reads every byte, and returns the manifest if all are as it says. */
export async function verifyArchive(path: string): Promise<Manifest> {
  const found = new Map<string, string>();
  let text: string | undefined;
  for await (const { name, bytes } of readArchive(path)) {
    if (name === manifestName) text = bytes.toString();
    else found.set(name, found.has(name) ? 'repeated' : sha256(bytes));
  }

  const manifest = parseManifest(path, text);
  const damaged = [...Object.keys(manifest.entries), ...found.keys()].find(
    (name) => found.get(name) !== manifest.entries[name],
  );
  if (damaged) throw new StartError(`${path} is damaged: ${damaged} is not as it was written.`);
  return manifest;
}
