import { expect, test } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { deployables, podOf, render } from './support/manifests';
import { programs, run } from './support/programs';

async function composeServices() {
  const args = ['--profile=toolbox', 'config', '--format=json'];
  return JSON.parse(await run(programs['docker-compose'], args)).services;
}

test('the Compose file is valid, and each file that it names exists', async () => {
  const services = await composeServices();
  const paths = Object.values(services).flatMap(({ build, volumes = [] }) => [
    ...(build ? [join(build.context, build.dockerfile)] : []),
    ...volumes.filter(({ type }) => type === 'bind').map(({ source }) => source),
  ]);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);

  for (const name of deployables) expect(services[name].build.args.DEPLOYABLE).toBe(name);
  const unchecked = Object.keys(services).filter((name) => !services[name].healthcheck);
  expect(unchecked).toEqual(['secrets', 'toolbox']);
});

// The drills start everything from the Kubernetes manifests, so this carries their proof over.
test('Compose gives each workload the image, addresses and secrets that Kubernetes does', async () => {
  const [services, manifests] = [await composeServices(), await render('local')];
  const ofKubernetesAlone = /^(METRICS_|DRAIN_|TRUSTED_PROXIES|PUBLIC_URL|HOME)/;
  // Compose passes an optional setting on as empty, which is read as not set.
  const shared = (env = {}) =>
    Object.entries(env)
      .filter(([name, value]) => value !== '' && !ofKubernetesAlone.test(name))
      .sort();

  for (const workload of manifests.all('Deployment', 'StatefulSet')) {
    const { name } = workload.metadata;
    const [container] = podOf(workload).containers;
    const { image, environment, volumes = [] } = services[name];
    expect(image).toBe(container.image);

    const envFrom = container.envFrom?.filter(({ configMapRef }) => configMapRef);
    expect(shared(environment), name).toEqual(
      shared(manifests.environmentOf({ ...container, envFrom })),
    );

    const secrets = volumes.find(({ target }) => target === '/secrets')?.source;
    expect(Boolean(secrets), name).toBe(
      container.envFrom?.some(({ secretRef }) => secretRef) ?? false,
    );
    if (secrets) {
      const filled = { source: secrets, target: `/secrets/${name}` };
      expect(services.secrets.volumes).toContainEqual(expect.objectContaining(filled));
    }
  }
});
