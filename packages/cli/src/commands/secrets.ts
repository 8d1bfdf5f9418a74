import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { generateCallerKeys, StartError } from '@attestry/service-kit';

// Hexadecimal, so that it needs no quoting in a URL, a shell or an env file.
export const password = () => randomBytes(24).toString('hex');

/** What each workload of Compose and Kubernetes may know, and nothing more. */
function newSecrets(): Record<string, Record<string, string>> {
  const { CALLER_PRIVATE_KEY, CALLER_PUBLIC_KEY } = generateCallerKeys();
  const [INTERNAL_TOKEN, ENCRYPTION_KEY, broker] = [password(), password(), password()];
  const store = { S3_ACCESS_KEY: 'attestry', S3_SECRET_KEY: password() };
  const postgres: Record<string, string> = { POSTGRES_PASSWORD: password() };

  function databaseUrl(role: string) {
    const secret = (postgres[`${role.toUpperCase()}_PASSWORD`] = password());
    return `postgres://attestry_${role}:${secret}@postgres:5432/attestry`;
  }
  const service = (name: string) => ({
    INTERNAL_TOKEN,
    CALLER_PUBLIC_KEY,
    DATABASE_URL: databaseUrl(name),
    AMQP_URL: `amqp://attestry:${broker}@rabbitmq:5672`,
  });

  return {
    gateway: { INTERNAL_TOKEN, CALLER_PRIVATE_KEY },
    'svc-vendors': { ...service('vendors'), ENCRYPTION_KEY },
    'svc-assessments': service('assessments'),
    'svc-documents': { ...service('documents'), ...store },
    'svc-notify': { ...service('notify'), SMTP_URL: 'smtp://mailpit:1025' },
    toolbox: { DATABASE_URL: databaseUrl('operator'), ENCRYPTION_KEY, ...store },
    postgres,
    rabbitmq: { RABBITMQ_DEFAULT_USER: 'attestry', RABBITMQ_DEFAULT_PASS: broker },
    minio: { MINIO_ROOT_USER: store.S3_ACCESS_KEY, MINIO_ROOT_PASSWORD: store.S3_SECRET_KEY },
  };
}

export async function secretsCommand(folder: string) {
  const files = Object.entries(newSecrets()).map(([workload, settings]) => ({
    path: join(folder, workload, 'secrets.env'),
    lines: Object.entries(settings).map(([name, value]) => `${name}=${value}\n`),
  }));

  const missing = files.filter(({ path }) => !existsSync(path));
  if (missing.length === 0) return console.log(`Kept the secrets in ${folder}.`);
  // They must agree with each other and with stored data, so none is ever made alone.
  if (missing.length < files.length) {
    throw new StartError(
      `${missing[0]?.path} is missing. Put it back, or start from an empty folder.`,
    );
  }

  // The outer folder keeps other users out. Each file is read by its container's own user.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const { path, lines } of files) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.partial`, lines.join(''), { mode: 0o644 });
  }
  for (const { path } of files) await rename(`${path}.partial`, path);
  console.log(
    `Made secrets in ${folder}. Keep them with your backups, and out of version control.`,
  );
}
