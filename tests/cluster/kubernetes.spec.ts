import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startApiServer } from './support/api-server';
import { containersOf, deployables, podOf, render } from './support/manifests';

const labelsOf = (workload) => workload.spec.template.metadata.labels;

const selects = ({ matchLabels = {}, matchExpressions = [] }, labels) =>
  Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
  matchExpressions.every(
    ({ key, operator, values }) => operator === 'In' && values.includes(labels[key]),
  );

function admits(manifests, caller, target, port) {
  const allows = ({ ports, from }) =>
    ports.some((open) => open.port === port) &&
    (!from ||
      from.some(({ podSelector }) => podSelector && selects(podSelector, labelsOf(caller))));

  return manifests
    .all('NetworkPolicy')
    .some(({ spec }) => selects(spec.podSelector, labelsOf(target)) && spec.ingress?.some(allows));
}

test('a real API server accepts each overlay, under the restricted pod standard', async () => {
  const { kubectl, stop } = await startApiServer();
  const strictly = [
    'apply',
    '--dry-run=server',
    '--validate=strict',
    '--warnings-as-errors',
    '-f-',
  ];

  try {
    await kubectl(['apply', '-f', 'k8s/base/namespace.yaml']);
    for (const overlay of ['local', 'production']) {
      const { text } = await render(overlay);
      expect(await kubectl(strictly, text)).toContain('deployment.apps/svc-vendors created');

      const unsafe = text.replace('runAsNonRoot: true', 'runAsNonRoot: false');
      await expect(kubectl(strictly, unsafe)).rejects.toThrow('violate PodSecurity');
    }
  } finally {
    await stop();
  }
});

for (const overlay of ['local', 'production']) {
  test(`all that the ${overlay} overlay refers to is in it`, async () => {
    const { all, get, environmentOf } = await render(overlay);
    const workloads = all('Deployment', 'StatefulSet');
    const selectedBy = (selector) =>
      workloads
        .filter((it) => selects(selector, labelsOf(it)))
        .map(({ metadata }) => metadata.name);

    for (const workload of workloads) {
      containersOf(workload).forEach(environmentOf);
      for (const { configMap } of podOf(workload).volumes ?? []) {
        if (configMap) get('ConfigMap', configMap.name);
      }
    }
    for (const { metadata, spec } of all('Service')) {
      expect(selectedBy({ matchLabels: spec.selector })).toEqual([metadata.name]);
    }
    for (const name of deployables) {
      expect(get('HorizontalPodAutoscaler', name).spec.scaleTargetRef.name).toBe(name);
      expect(selectedBy(get('PodDisruptionBudget', name).spec.selector)).toEqual([name]);

      const { version } = JSON.parse(readFileSync(`${name}/package.json`, 'utf8'));
      for (const { image } of containersOf(get('Deployment', name))) {
        expect(image.split('attestry/')[1]).toBe(`${name}:${version}`);
      }
    }
  });
}

test('network policies admit the calls that are made, and no other', async () => {
  const manifests = await render('local');
  const workloads = manifests.all('Deployment', 'StatefulSet');
  const named = (name) => workloads.find(({ metadata }) => metadata.name === name);
  const callersOf = (name, port) =>
    workloads
      .filter((caller) => admits(manifests, caller, named(name), port))
      .map(({ metadata }) => metadata.name)
      .sort();

  const [vendors, assessments, documents, notify] = [
    'vendors',
    'assessments',
    'documents',
    'notify',
  ].map((name) => `svc-${name}`);
  expect(callersOf(vendors, 3000)).toEqual(['gateway', assessments, documents, notify]);
  expect(callersOf(assessments, 3000)).toEqual(['gateway', documents]);
  for (const name of deployables.filter((it) => !['gateway', vendors, assessments].includes(it))) {
    expect(callersOf(name, 3000), name).toEqual(['gateway']);
  }
  expect(callersOf('postgres', 5432)).toEqual([assessments, documents, notify, vendors, 'toolbox']);
  expect(callersOf('rabbitmq', 5672)).toEqual([assessments, documents, notify, vendors]);
  expect(callersOf('minio', 9000)).toEqual([documents, 'toolbox']);
  expect(callersOf('mailpit', 1025)).toEqual([notify]);
  for (const name of deployables) expect(callersOf(name, 9464), name).toEqual([]);

  expect(manifests.get('NetworkPolicy', 'default-deny').spec).toEqual({
    podSelector: {},
    policyTypes: ['Ingress', 'Egress'],
  });
});
