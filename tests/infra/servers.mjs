// Each function starts one server in its own folder and returns the settings that reach it.
import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { acceptsConnections, answersOk, host, startServer } from './processes.mjs';

const newSecret = () => randomBytes(16).toString('hex');

function unprivilegedUser() {
  if (process.getuid() !== 0) return undefined;
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

async function postgres({ programs, cwd, nextPort }) {
  const [port, password, user] = [nextPort(), newSecret(), unprivilegedUser()];
  if (user) chownSync(cwd, user.uid, user.gid);
  writeFileSync(join(cwd, 'password'), password);
  const options = { cwd, ...user };

  const cluster = '-D data -U postgres -A scram-sha-256 --pwfile password -E UTF8 --no-sync';
  await promisify(execFile)(programs.initdb, [...cluster.split(' '), '--locale=C.UTF-8'], options);

  const settings = ['unix_socket_directories=', 'fsync=off', 'max_connections=300'];
  const args = ['-D', 'data', '-h', host, '-p', port, ...settings.flatMap((it) => ['-c', it])];
  await startServer(programs.postgres, args, {
    ...options,
    isReady: async (readLog) => readLog().includes('ready to accept connections'),
  });
  return { TEST_DATABASE_URL: `postgres://postgres:${password}@${host}:${port}/postgres` };
}

async function rabbitmq({ programs, cwd, nextPort }) {
  const [port, epmdPort, distributionPort] = [nextPort(), nextPort(), nextPort()];
  const program = programs['rabbitmq-server'];
  writeFileSync(join(cwd, 'rabbitmq.conf'), `listeners.tcp.1 = ${host}:${port}\n`);
  writeFileSync(join(cwd, 'plugins'), '[].\n');

  // Left to itself, Erlang starts an epmd that listens everywhere and outlives the broker.
  await startServer(programs.epmd, ['-address', host, '-port', epmdPort], {
    cwd,
    isReady: () => acceptsConnections(epmdPort),
  });
  await startServer(program, [], {
    cwd,
    env: {
      PATH: dirname(program) + delimiter + process.env.PATH,
      LANG: 'C.UTF-8',
      HOME: cwd,
      ERL_EPMD_PORT: epmdPort,
      ERL_FLAGS: '-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}',
      RABBITMQ_NODENAME: 'attestry@localhost',
      RABBITMQ_DIST_PORT: distributionPort,
      RABBITMQ_CONFIG_FILE: join(cwd, 'rabbitmq.conf'),
      RABBITMQ_ENABLED_PLUGINS_FILE: join(cwd, 'plugins'),
      RABBITMQ_MNESIA_BASE: join(cwd, 'data'),
      RABBITMQ_LOG_BASE: join(cwd, 'logs'),
    },
    isReady: () => acceptsConnections(port),
  });
  return { TEST_AMQP_URL: `amqp://guest:guest@${host}:${port}` };
}

async function minio({ programs, cwd, nextPort }) {
  const [address, accessKey, secretKey] = [`${host}:${nextPort()}`, 'attestry', newSecret()];
  await startServer(programs.minio, ['server', 'data', '--address', address], {
    cwd,
    env: {
      PATH: process.env.PATH,
      HOME: cwd,
      MINIO_ROOT_USER: accessKey,
      MINIO_ROOT_PASSWORD: secretKey,
      MINIO_UPDATE: 'off',
      MINIO_CALLHOME_ENABLE: 'off',
      MINIO_BROWSER: 'off',
    },
    isReady: () => answersOk(`http://${address}/minio/health/cluster`),
  });
  return {
    TEST_S3_ENDPOINT: `http://${address}`,
    TEST_S3_ACCESS_KEY: accessKey,
    TEST_S3_SECRET_KEY: secretKey,
  };
}

async function mailpit({ programs, cwd, nextPort }) {
  const [smtp, web] = [`${host}:${nextPort()}`, `${host}:${nextPort()}`];
  const args = [
    ...['--smtp', smtp, '--listen', web, '--database', 'mail.db', '--max', '0'],
    ...['--disable-version-check', '--smtp-disable-rdns'],
    // Any other recipient is refused for good, which is how tests get a bounce.
    ...['--smtp-allowed-recipients', '\\.(test|example)$'],
  ];
  await startServer(programs.mailpit, args, {
    cwd,
    isReady: () => answersOk(`http://${web}/readyz`),
  });
  return { TEST_SMTP_URL: `smtp://${smtp}`, TEST_MAILPIT_URL: `http://${web}` };
}

async function clamd({ programs, cwd, nextPort }) {
  const [port, marker] = [nextPort(), `harmless-test-marker-${newSecret()}`];
  const signatures = join(cwd, 'signatures');
  mkdirSync(signatures);
  const signature = `Attestry.Test.Marker:0:*:${Buffer.from(marker).toString('hex')}\n`;
  writeFileSync(join(signatures, 'test.ndb'), signature);
  const settings = [
    'Foreground yes',
    `TCPAddr ${host}`,
    `TCPSocket ${port}`,
    `DatabaseDirectory ${signatures}`,
    `TemporaryDirectory ${cwd}`,
    'StreamMaxLength 12M',
  ];
  writeFileSync(join(cwd, 'clamd.conf'), `${settings.join('\n')}\n`);
  await startServer(programs.clamd, ['--config-file', join(cwd, 'clamd.conf')], {
    cwd,
    isReady: () => acceptsConnections(port),
  });
  return { TEST_CLAMAV_URL: `tcp://${host}:${port}`, TEST_CLAMAV_MARKER: marker };
}

export const servers = { postgres, rabbitmq, minio, mailpit, clamd };
export const portsNeeded = 8;
