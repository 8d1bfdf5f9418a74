import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { releasePointer, type Release } from '@attestry/contracts/shell';

const compressors = {
  br: (bytes: Buffer) => promisify(zlib.brotliCompress)(bytes),
  gz: (bytes: Buffer) => promisify(zlib.gzip)(bytes, { level: 9 }),
};

/** A server that reads the file meanwhile sees all of the old one or all of the new. */
async function writeAtomically(file: string, content: Buffer | string) {
  const temporary = `${file}.${randomUUID()}.tmp`;
  await writeFile(temporary, content);
  await rename(temporary, file);
}

export async function compressAssets(outDir: string, assets: string[]) {
  const files = assets.filter((asset) => /\.(js|css|svg)$/.test(asset));
  await Promise.all(
    files.flatMap((asset) =>
      Object.entries(compressors).map(async ([extension, compress]) => {
        const file = path.join(outDir, asset);
        // The name holds the content's hash, so a copy that exists is already right.
        if (existsSync(`${file}.${extension}`)) return;
        await writeAtomically(`${file}.${extension}`, await compress(await readFile(file)));
      }),
    ),
  );
}

export const writeRelease = (outDir: string, release: Release) =>
  writeAtomically(path.join(outDir, releasePointer), `${JSON.stringify(release, null, 2)}\n`);
