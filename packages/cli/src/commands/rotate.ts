import { StartError, type Env } from '@attestry/service-kit';
import { reencrypt } from '@attestry/svc-vendors';
import {
  encryptionKeyIn,
  forgetPreviousEncryptionKey,
  keptEncryptionKey,
  lockDataDir,
  previousEncryptionKey,
  setEncryptionKeyAside,
} from '../platform/data-dir';
import { withStoredData, type StoredData } from '../platform/stored-data';
import { callerKeys, encryptionKey, rotateInFolder, type RotationStep } from './rotate-folder';

interface Target {
  folder?: string;
  step?: RotationStep;
}

function inSteps({ folder, step }: Target) {
  if (!folder !== !step)
    throw new StartError('Give a folder of secrets and --step together, or neither.');
  return folder && step ? ([folder, step] as const) : undefined;
}

const summary = ({ changed, current }: { changed: number; current: number }) =>
  `Encrypted ${changed} secrets again, and ${current} were under this key already.`;

export async function reencryptCommand(env: Env) {
  const counts = await withStoredData(env, { mayBeNew: false }, reencrypt);
  console.log(summary(counts));
  if (counts.unreadable > 0) {
    throw new StartError(
      `${counts.unreadable} open with no key that is set, and were left. Set ENCRYPTION_KEY_PREVIOUS to theirs.`,
    );
  }
}

async function rotateKeyFile(data: StoredData) {
  const { dataDir } = data;
  // With PostgreSQL nothing has locked the folder yet, and a running server would keep the old key.
  const unlock = data.embedded ? undefined : await lockDataDir(dataDir);
  try {
    if (!(await previousEncryptionKey(dataDir))) {
      if (!(await keptEncryptionKey(dataDir)))
        throw new StartError(`There is no encryption key in ${dataDir}. Set DATA_DIR.`);
      await setEncryptionKeyAside(dataDir);
    }
    const keys = {
      ENCRYPTION_KEY: await encryptionKeyIn(dataDir),
      ENCRYPTION_KEY_PREVIOUS: await previousEncryptionKey(dataDir),
    };
    const counts = await reencrypt({ ...data, env: { ...data.env, ...keys } });
    await forgetPreviousEncryptionKey(dataDir);
    return counts;
  } finally {
    await unlock?.();
  }
}

export async function rotateEncryptionKeyCommand(env: Env, target: Target) {
  const steps = inSteps(target);
  if (steps) return console.log(await rotateInFolder(encryptionKey, ...steps));
  if (env.ENCRYPTION_KEY) {
    throw new StartError(
      'ENCRYPTION_KEY is a setting. Name the folder of secrets, or else move it to ENCRYPTION_KEY_PREVIOUS, set a new one, restart, and run attestry reencrypt.',
    );
  }
  const counts = await withStoredData(env, { mayBeNew: false }, rotateKeyFile);
  console.log(`Made a new encryption key. ${summary(counts)}`);
  if (counts.unreadable > 0)
    console.warn(`${counts.unreadable} did not open with the old key either, and were left.`);
}

export async function rotateCallerKeysCommand(target: Target) {
  const steps = inSteps(target);
  if (steps) return console.log(await rotateInFolder(callerKeys, ...steps));
  throw new StartError(
    'Name the folder of secrets. attestry start makes new caller keys each time, so there a restart rotates them.',
  );
}
