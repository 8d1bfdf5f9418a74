import { existsSync } from 'node:fs';
import { mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newSecret, StartError, type EmbeddedDatabase, type Log } from '@attestry/service-kit';
import { openEmbeddedDatabase } from '@attestry/service-kit/embedded';
import { tryLock } from 'fs-native-extensions';

/**
 * Two processes would open one database folder without an error, and lose rows. The operating
 * system holds this lock, so it ends with its process however that ends. Returns the unlock.
 */
export async function lockDataDir(dataDir: string): Promise<() => Promise<void>> {
  const file = await mkdir(dataDir, { recursive: true, mode: 0o700 })
    .then(() => open(join(dataDir, 'lock'), 'a'))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new StartError(
        `DATA_DIR must be a folder that this user can write to: ${dataDir} is not (${code}).`,
      );
    });
  if (tryLock(file.fd)) return () => file.close();

  await file.close();
  throw new StartError(
    `DATA_DIR ${dataDir} is in use by a running Attestry. Stop that server first, or set DATA_DIR to another folder.`,
  );
}

export async function openDatabaseIn(dataDir: string, log: Log): Promise<EmbeddedDatabase> {
  const folder = join(dataDir, 'database');

  // Made under another name, so that a first start that is killed leaves no half-made database.
  if (!existsSync(folder)) {
    const partial = `${folder}.partial`;
    await rm(partial, { recursive: true, force: true });
    await (await openEmbeddedDatabase(partial, log)).close();
    await rename(partial, folder);
  }
  return openEmbeddedDatabase(folder, log);
}

const readKey = async (file: string) =>
  (existsSync(file) && (await readFile(file, 'utf8')).trim()) || undefined;

const writeKey = (file: string, key: string) => writeFile(file, key, { mode: 0o600, flush: true });

/** Only a missing key is made afresh: one that cannot be read must not be written over. */
async function keyIn(file: string): Promise<string> {
  const kept = await readKey(file);
  if (kept) return kept;

  const key = newSecret();
  await writeKey(file, key);
  return key;
}

/** Kept, so that a link to the local inbox still works after a restart. */
export const inboxKeyIn = (dataDir: string) => keyIn(join(dataDir, 'inbox-key'));

const encryptionKeyFile = (dataDir: string) => join(dataDir, 'encryption-key');

/** Kept, because the authenticator secrets in the database cannot be read without it. */
export const encryptionKeyIn = (dataDir: string) => keyIn(encryptionKeyFile(dataDir));

export const keptEncryptionKey = (dataDir: string) => readKey(encryptionKeyFile(dataDir));

const previousKeyFile = (dataDir: string) => `${encryptionKeyFile(dataDir)}.previous`;

/** It is there only while a rotation is unfinished. */
export const previousEncryptionKey = (dataDir: string) => readKey(previousKeyFile(dataDir));

export const forgetPreviousEncryptionKey = (dataDir: string) =>
  rm(previousKeyFile(dataDir), { force: true });

/** Whoever next asks for the key then makes a new one. */
export const setEncryptionKeyAside = (dataDir: string) =>
  rename(encryptionKeyFile(dataDir), previousKeyFile(dataDir));

export async function keepEncryptionKey(dataDir: string, key: string) {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await writeKey(encryptionKeyFile(dataDir), key);
}
