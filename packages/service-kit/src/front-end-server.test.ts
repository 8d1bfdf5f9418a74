import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firstContentScript } from '@attestry/contracts/shell';

// In a process of its own, because jest loads modules in its own way.
const serve = `
  import { startFrontEnd } from './front-end-server.ts';
  const server = await startFrontEnd('public', process.argv[1], { PORT: '0', LOG_LEVEL: 'silent' });
  console.log(server.url);`;

test('first content comes from the newest build, whose script is never served', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'front-end-'));
  const server = spawn(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', serve, folder],
    {
      cwd: __dirname,
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );

  try {
    const url = String(await once(server.stdout, 'data')).trim();
    for (const html of ['First', 'The second']) {
      const script = `export default () => (${JSON.stringify({ html, css: '' })});`;
      await writeFile(join(folder, firstContentScript), script);
      const reply = await fetch(`${url}/first-content`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ path: '/', replies: [] }),
      });
      expect(await reply.json()).toEqual({ html, css: '' });
    }
    expect((await fetch(`${url}/assets/public/${firstContentScript}`)).status).toBe(404);
  } finally {
    server.kill();
    await rm(folder, { recursive: true });
  }
});
