import { demoEnv, prepareDemo, type DemoLogin } from '../demo/prepare';
import { startPlatform, type Platform, type PlatformOptions } from '../platform/platform';

function table(rows: (string | undefined)[][]): string {
  const shown = rows.filter((row): row is string[] => row.every(Boolean));
  const width = (column: number) => Math.max(...shown.map((row) => row[column]?.length ?? 0));
  return shown
    .map((row) => `  ${row.map((cell, i) => cell.padEnd(width(i))).join('  ')}`.trimEnd())
    .join('\n');
}

function welcome(
  { publicUrl, inboxUrl, firstAdmin, dataDir }: Platform,
  logins: DemoLogin[],
): string {
  const adminCode =
    firstAdmin && `${firstAdmin.code}  (for ${publicUrl}/admin; keep it, as it is shown only once)`;
  const demoLogins = logins.map(({ role, email, code }) => [role, email, code]);

  return [
    '\nAttestry is running.',
    table([
      ['Address', publicUrl],
      ['Inbox', inboxUrl],
      ['Admin code', adminCode],
      ['Data', dataDir],
    ]),
    ...(logins.length > 0 ? [`Sign in at ${publicUrl}/signin as:`, table(demoLogins)] : []),
    'Press Ctrl-C to stop.',
  ].join('\n\n');
}

/** Resolves at the first signal. npm passes a Ctrl-C on, so a second one is not impatience. */
const stopRequested = () =>
  new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });

export async function startCommand({ demo, ...given }: PlatformOptions & { demo?: boolean }) {
  const options = demo ? { ...given, env: demoEnv(given.env) } : given;
  const logins = demo ? await prepareDemo(options) : [];

  const stopping = stopRequested();
  const platform = await startPlatform(options);
  console.log(welcome(platform, logins));

  await stopping;
  await platform.stop();
  console.log('\nAttestry has stopped.');
}
