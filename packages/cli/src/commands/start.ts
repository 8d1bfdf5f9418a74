import { drainOnSignal, serveMetrics } from '@attestry/service-kit';
import { demoEnv, prepareDemo, type DemoLogin } from '../demo/prepare';
import { startPlatform, type Platform, type PlatformOptions } from '../platform/platform';
import { table } from './table';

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

export async function startCommand({ demo, ...given }: PlatformOptions & { demo?: boolean }) {
  const options = demo ? { ...given, env: demoEnv(given.env) } : given;
  const logins = demo ? await prepareDemo(options) : [];

  const stopping = drainOnSignal(given.env);
  const metrics = await serveMetrics(given.env);
  const platform = await startPlatform(options);
  console.log(welcome(platform, logins));

  await stopping;
  await platform.stop();
  await metrics?.stop();
  console.log('\nAttestry has stopped.');
}
