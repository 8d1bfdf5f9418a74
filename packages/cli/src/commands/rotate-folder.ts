// Rotates a key in the folder that `attestry secrets` made. Replicas restart one after another, so
// it takes three steps, and what runs on one step's files works beside what runs on the next's.
import { existsSync } from 'node:fs';
import { readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { generateCallerKeys, StartError, type Env } from '@attestry/service-kit';
import { services } from '../platform/services';
import { password } from './secrets';

export const rotationSteps = ['add', 'switch', 'retire'] as const;
export type RotationStep = (typeof rotationSteps)[number];

interface Rotation {
  /** The setting of each workload that holds the key, or a half of it. */
  holders: Record<string, string>;
  generate: () => Env;
  beforeRetiring: string;
}

export const callerKeys: Rotation = {
  holders: {
    gateway: 'CALLER_PRIVATE_KEY',
    ...Object.fromEntries(
      Object.keys(services).map((name) => [`svc-${name}`, 'CALLER_PUBLIC_KEY']),
    ),
  },
  generate: generateCallerKeys,
  beforeRetiring: '',
};

export const encryptionKey: Rotation = {
  holders: { toolbox: 'ENCRYPTION_KEY', 'svc-vendors': 'ENCRYPTION_KEY' },
  generate: () => ({ ENCRYPTION_KEY: password() }),
  beforeRetiring: ' run attestry reencrypt in the toolbox,',
};

async function openHolder(folder: string, workload: string, name: string) {
  const path = join(folder, workload, 'secrets.env');
  const text = existsSync(path) ? await readFile(path, 'utf8') : '';
  const settings = parseEnv(text) as Env;
  if (!settings[name])
    throw new StartError(`${path} has no ${name}. Name the folder that attestry secrets made.`);
  const names = { current: name, next: `${name}_NEXT`, previous: `${name}_PREVIOUS` };

  /** Every other line stays as the operator left it. */
  async function write(keys: Partial<typeof names>) {
    const kept = text
      .split('\n')
      .filter((line) => line && !Object.values(names).includes(line.split('=')[0]?.trim() ?? ''));
    const own = (['current', 'next', 'previous'] as const).flatMap((part) =>
      keys[part] ? `${names[part]}=${keys[part]}` : [],
    );
    const { mode } = await stat(path);
    await writeFile(`${path}.partial`, [...kept, ...own, ''].join('\n'), { mode, flush: true });
    await rename(`${path}.partial`, path);
  }
  const keys = {
    current: settings[name],
    next: settings[names.next],
    previous: settings[names.previous],
  };
  // The toolbox keeps the last key, for older backups and for a `reencrypt` that was forgotten.
  return { name, keys, write, keepsPrevious: workload === 'toolbox' };
}

/** A step that is repeated changes nothing more, and one that was cut off is finished. */
export async function rotateInFolder(rotation: Rotation, folder: string, step: RotationStep) {
  const holders = await Promise.all(
    Object.entries(rotation.holders).map(([workload, name]) => openHolder(folder, workload, name)),
  );
  const isAdded = holders.every(({ keys }) => keys.next);
  const isSwitching = holders.every(
    ({ keys, keepsPrevious }) => keys.next ?? keys.previous ?? keepsPrevious,
  );
  const awaitsRetiring = holders.some(({ keys, keepsPrevious }) => keys.previous && !keepsPrevious);

  if (step === 'add') {
    if (!isAdded && (awaitsRetiring || isSwitching)) {
      throw new StartError(
        'The last rotation is unfinished. Run --step switch, and then --step retire.',
      );
    }
    const fresh = rotation.generate();
    for (const { name, keys, write } of isAdded ? [] : holders)
      await write({ ...keys, next: fresh[name] });
    return 'Added a new key. Restart every workload, and then run --step switch.';
  }

  if (step === 'switch') {
    if (!isSwitching) throw new StartError('There is no new key. Run --step add first.');
    for (const { keys, write } of holders) {
      if (keys.next) await write({ current: keys.next, previous: keys.current });
    }
    return `Switched to the new key. Restart every workload,${rotation.beforeRetiring} and then run --step retire.`;
  }

  if (holders.some(({ keys }) => keys.next))
    throw new StartError('The new key is not in use yet. Run --step switch first.');
  for (const { keys, write, keepsPrevious } of holders) {
    if (!keepsPrevious) await write({ current: keys.current });
  }
  return 'Retired the old key. Restart every workload, and keep the new secrets with your backups.';
}
