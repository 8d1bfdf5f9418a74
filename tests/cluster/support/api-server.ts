import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answersOk, freePort, host, startServer } from '../../infra/processes.mjs';
import { temporaryFolder } from '../../support/site';
import { programs, run } from './programs';

const flags = (values) => Object.entries(values).map(([name, value]) => `--${name}=${value}`);

/** A real kube-apiserver on loopback. It has no nodes, so it judges objects and runs none. */
export async function startApiServer() {
  const [cwd, token] = [await temporaryFolder(), randomUUID()];
  const [port, etcdPort, peerPort] = [await freePort(), await freePort(), await freePort()];
  const [etcdUrl, peerUrl] = [`http://${host}:${etcdPort}`, `http://${host}:${peerPort}`];
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  await writeFile(join(cwd, 'key.pem'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  await writeFile(join(cwd, 'tokens.csv'), `${token},operator,1,system:masters\n`);

  const access = flags({
    server: `https://${host}:${port}`,
    token,
    'certificate-authority': join(cwd, 'apiserver.crt'),
  });
  // Its own home, so that it reads nobody's kubeconfig.
  const kubectl = (args, input) =>
    run(programs.kubectl, [...access, ...args], { input, env: { HOME: cwd } });

  const etcdFlags = flags({
    'listen-client-urls': etcdUrl,
    'advertise-client-urls': etcdUrl,
    'listen-peer-urls': peerUrl,
  });
  const etcd = await startServer(programs.etcd, etcdFlags, {
    cwd,
    isReady: () => answersOk(`${etcdUrl}/health`),
  });
  const serverFlags = flags({
    'etcd-servers': etcdUrl,
    'bind-address': host,
    'advertise-address': host,
    'secure-port': port,
    'cert-dir': cwd,
    'token-auth-file': 'tokens.csv',
    'service-account-key-file': 'key.pem',
    'service-account-signing-key-file': 'key.pem',
    'service-account-issuer': 'https://kubernetes.test',
    'service-cluster-ip-range': '10.96.0.0/16',
    'endpoint-reconciler-type': 'none',
    'disable-admission-plugins': 'ServiceAccount',
  });
  const server = await startServer(programs['kube-apiserver'], serverFlags, {
    cwd,
    isReady: () => kubectl(['get', '--raw=/readyz']),
  });

  return {
    kubectl,
    async stop() {
      await Promise.all([server.signal('SIGKILL'), etcd.signal('SIGKILL')]);
      await rm(cwd, { recursive: true });
    },
  };
}
