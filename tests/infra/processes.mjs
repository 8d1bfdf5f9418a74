import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const host = '127.0.0.1';

// Runs a server until our end of its standard input closes, which even `kill -9` brings about.
// `kill 0` reaches only the process group that `detached` makes for this one server.
const watchdog = `
  "$@" </dev/null &
  server=$!
  exec 3<&0
  (trap '' TERM; read -r _ <&3; kill -TERM 0; sleep 3; kill -KILL 0) &
  trap '' TERM
  wait $server
  kill -KILL 0
`;

const running = [];

/** Starts a server, with its output in `cwd`, and waits until `isReady` says so. */
export async function startServer(program, args, { isReady, ...options }) {
  const name = basename(program);
  const logPath = join(options.cwd, `${name}.log`);
  const log = openSync(logPath, 'a');
  const child = spawn('/bin/sh', ['-c', watchdog, 'sh', program, ...args], {
    ...options,
    detached: true,
    stdio: ['pipe', log, log],
  });
  closeSync(log);

  let hasExited = false;
  const exited = once(child, 'exit')
    .catch(() => {})
    .then(() => (hasExited = true));
  running.push({ child, exited });

  const deadline = Date.now() + 120_000;
  const readLog = () => readFileSync(logPath, 'utf8');
  while (!(await isReady(readLog).catch(() => false))) {
    if (hasExited || Date.now() > deadline) {
      throw new Error(`${name} did not start:\n${readLog().slice(-3000)}`);
    }
    await sleep(100);
  }
}

export async function stopServers() {
  const servers = running.splice(0);
  for (const { child } of servers) child.stdin.destroy();
  await Promise.all(servers.map(({ exited }) => exited));
}

/** Held open together, so that no two are the same. */
export async function freePorts(count) {
  const listeners = Array.from({ length: count }, () => createServer().listen(0, host));
  await Promise.all(listeners.map((listener) => once(listener, 'listening')));
  const ports = listeners.map((listener) => listener.address().port);
  await Promise.all(listeners.map((listener) => once(listener.close(), 'close')));
  return ports;
}

export async function acceptsConnections(port) {
  const socket = connect(port, host);
  await once(socket, 'connect');
  socket.destroy();
  return true;
}

export const answersOk = async (url) => (await fetch(url)).ok;
