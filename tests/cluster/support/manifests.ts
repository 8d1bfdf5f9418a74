import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { attestry } from '../../support/command';
import { temporaryFolder } from '../../support/site';
import { programs, run } from './programs';

export const services = ['svc-vendors', 'svc-assessments', 'svc-documents', 'svc-notify'];
const frontEnds = ['shell', 'mfe-public', 'mfe-onboarding', 'mfe-dashboard', 'mfe-admin'];
export const deployables = ['gateway', ...frontEnds, ...services];

export const podOf = (workload) => workload.spec.template.spec;
export const containersOf = (workload) => [
  ...(podOf(workload).initContainers ?? []),
  ...podOf(workload).containers,
];

/** An overlay as an operator would apply it, with new secrets. */
export async function render(overlay) {
  const copy = await temporaryFolder();
  await cp('k8s', copy, { recursive: true, filter: (path) => !path.endsWith('/secrets') });
  const folder = join(copy, 'overlays', overlay);
  await attestry(['secrets', join(folder, 'secrets')]).exited;
  const text = await run(programs.kustomize, ['build', folder]);
  await rm(copy, { recursive: true });

  const objects = parseAllDocuments(text).map((document) => document.toJS());
  const all = (...kinds) => objects.filter(({ kind }) => kinds.includes(kind));

  function get(kind, name) {
    const found = all(kind).find(({ metadata }) => metadata.name === name);
    if (!found) throw new Error(`The ${overlay} overlay has no ${kind} named ${name}`);
    return found;
  }

  function variablesIn({ configMapRef, secretRef }) {
    if (configMapRef) return Object.entries(get('ConfigMap', configMapRef.name).data);
    return Object.entries(get('Secret', secretRef.name).data).map(([name, value]) => [
      name,
      Buffer.from(value, 'base64').toString(),
    ]);
  }

  const environmentOf = ({ envFrom = [], env = [] }) =>
    Object.fromEntries([
      ...envFrom.flatMap(variablesIn),
      ...env.map(({ name, value }) => [name, value]),
    ]);

  return { text, all, get, environmentOf };
}
