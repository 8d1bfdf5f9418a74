import { cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { startInfrastructure } from '../../infra/servers.mjs';
import { attestry } from '../../support/command';
import { mailboxAt } from '../../support/mailpit';
import { Site } from '../../support/site';
import { directAddress, startBalancers } from './balancer';
import { deploymentOf } from './deployment';
import { deployables, podOf, render } from './manifests';
import { programs, run } from './programs';

/** Outside the checkout, where an artefact can find nothing that its image would lack. */
async function buildImages(folder) {
  await run('npm', ['run', 'artefact', '--', ...deployables, 'attestry']);
  for (const name of deployables) {
    await cp(join(name, 'artefact'), join(folder, name), { recursive: true });
  }
  await cp('packages/cli/artefact', join(folder, 'attestry'), { recursive: true });
}

/** As PostgreSQL's image does on its first start. */
function createRoles(manifests, url, secrets) {
  const { volumes } = podOf(manifests.get('StatefulSet', 'postgres'));
  const { configMap } = volumes.find(({ name }) => name === 'roles');
  const [input] = Object.values(manifests.get('ConfigMap', configMap.name).data);
  return run(programs.psql, [url, '-v', 'ON_ERROR_STOP=1'], { input, env: secrets });
}

/**
 * The local overlay without containers: every replica is a process on loopback, started from its
 * artefact with its manifest's environment. Only addresses and the rate limits differ.
 * `single` runs one replica of each, with no balancer in the way.
 */
export async function startCluster(onStop, { single = false } = {}) {
  const manifests = await render('local');
  const firstContainer = (kind, name) => podOf(manifests.get(kind, name)).containers[0];
  const serverNames = manifests.all('StatefulSet').map(({ metadata }) => metadata.name);
  const secrets = Object.fromEntries(
    serverNames.map((name) => [name, manifests.environmentOf(firstContainer('StatefulSet', name))]),
  );

  const { folder, servers, settings, stop } = await startInfrastructure(serverNames, secrets);
  onStop(stop);
  const [images, logs] = [join(folder, 'images'), join(folder, 'logs')];
  await mkdir(logs);
  await buildImages(images);
  await createRoles(manifests, settings.TEST_DATABASE_URL, secrets.postgres);

  const addresses = {
    'postgres:5432': new URL(settings.TEST_DATABASE_URL).host,
    'rabbitmq:5672': new URL(settings.TEST_AMQP_URL).host,
    'minio:9000': new URL(settings.TEST_S3_ENDPOINT).host,
    'mailpit:1025': new URL(settings.TEST_SMTP_URL).host,
  };
  const routing = single ? { newService: directAddress, stop() {} } : startBalancers();
  onStop(routing.stop);
  const balancers = {};
  for (const name of deployables) {
    const { address } = (balancers[name] = await routing.newService());
    addresses[`${name}:${manifests.get('Service', name).spec.ports[0].port}`] = address;
  }
  addresses[manifests.get('Ingress', 'attestry').spec.rules[0].host] = balancers.gateway.address;

  function onLoopback(value) {
    if (!value.includes('://')) return value;
    const { host } = new URL(value);
    if (!addresses[host]) throw new Error(`Nothing in the cluster is at ${host}`);
    return value.replace(host, addresses[host]);
  }

  function environmentOf(container) {
    const given = Object.entries(manifests.environmentOf(container));
    const hasTmp = container.volumeMounts?.some(({ mountPath }) => mountPath === '/tmp');
    return {
      NODE_ENV: 'production',
      RATE_LIMIT_FACTOR: '1000',
      OUTBOUND_ALLOW: '127.0.0.1/32',
      ...(!hasTmp && { TMPDIR: join(folder, 'not-mounted') }),
      ...Object.fromEntries(given.map(([name, value]) => [name, onLoopback(value)])),
    };
  }

  const deployments = Object.fromEntries(
    deployables.map((name) => [
      name,
      deploymentOf({
        manifest: manifests.get('Deployment', name),
        replicas: single ? 1 : manifests.get('HorizontalPodAutoscaler', name).spec.minReplicas,
        balancer: balancers[name],
        image: join(images, name),
        environmentOf,
        logs,
      }),
    ]),
  );
  const startAll = () => Promise.all(Object.values(deployments).map(({ start }) => start()));
  await startAll();

  const toolboxEnv = environmentOf(firstContainer('Deployment', 'toolbox'));
  async function toolbox(...args) {
    const place = { script: join(images, 'attestry', 'main.mjs'), cwd: folder };
    const { status, output } = await attestry(args, toolboxEnv, place).exited;
    if (status !== 0) throw new Error(output);
    return output;
  }

  async function sql(text, values) {
    const client = new pg.Client(toolboxEnv.DATABASE_URL);
    await client.connect();
    return (await client.query(text, values).finally(() => client.end())).rows;
  }

  const email = 'admin@attestry.test';
  const adminCode = (await toolbox('admin', 'create', email)).trim().split('\n').at(-1);
  const site = new Site(toolboxEnv.PUBLIC_URL, mailboxAt(settings.TEST_MAILPIT_URL));
  site.admin = () => site.signIn({ email, editCode: adminCode });

  return {
    site,
    adminCode,
    deployments,
    servers,
    startAll,
    toolbox,
    sql,
    folder,
    manifests,
    superuserUrl: settings.TEST_DATABASE_URL,
    addressOf: (name) => `http://${balancers[name].address}`,
    brokerUrl: settings.TEST_AMQP_URL,
    settingsOf: (name) => environmentOf(firstContainer('Deployment', name)),
  };
}
