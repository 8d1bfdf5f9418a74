// An artefact is a folder that runs with `node main.mjs` and nothing else: all that an image holds.
import { existsSync } from 'node:fs';
import { cp, readFile, rm } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import {
  firstContentScript,
  frontEndFolder,
  frontEndNames,
  releasePointer,
  type Release,
} from '@attestry/contracts/shell';
import { build } from 'esbuild';
import { cliFolder, serverBundle, unbundled } from './server-bundle';
import { buildIfStale } from './stale';
import { dependenciesOf, root, withDependencies } from './workspaces';

const frontEnds = frontEndNames.map(frontEndFolder);
const servers = ['gateway', 'svc-vendors', 'svc-assessments', 'svc-documents', 'svc-notify'];
const deployables = [...frontEnds, ...servers];

/** A build's folder also holds earlier releases, which stay behind. */
async function copyRelease(from: string, to: string) {
  const { files = [] } = JSON.parse(await readFile(join(from, releasePointer), 'utf8')) as Release;
  const forms = files.flatMap((file) => [file, `${file}.br`, `${file}.gz`]);
  for (const file of [...forms, firstContentScript, releasePointer]) {
    if (existsSync(join(from, file))) await cp(join(from, file), join(to, file));
  }
}

/** As Node would find it. Another platform's optional package is not there. */
function findPackage(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return relative(root, from) === '' ? undefined : findPackage(name, dirname(from));
}

async function copyUnbundled(workspace: string, outDir: string, leftOut: string[] = []) {
  const found = new Set<string>();
  function add(name: string, from: string) {
    const folder = findPackage(name, from);
    if (!folder || found.has(folder)) return;
    found.add(folder);
    for (const dependency of dependenciesOf(folder)) add(dependency, folder);
  }

  for (const folder of withDependencies(workspace)) {
    for (const name of dependenciesOf(join(root, folder))) {
      if (unbundled.includes(name) && !leftOut.includes(name)) add(name, join(root, folder));
    }
  }
  for (const folder of found) {
    const target = join(outDir, folder.slice(folder.indexOf('node_modules', root.length - 1)));
    await cp(folder, target, { recursive: true });
  }
}

export async function assembleFrontEnd(built: string, outDir: string) {
  const entry = join('process', 'front-end-main.ts');
  await build(serverBundle(join('packages', 'service-kit'), outDir, { entry }));
  await copyRelease(built, join(outDir, 'public'));
}

async function assembleCommand(outDir: string) {
  await buildIfStale(frontEnds);
  await build(serverBundle(cliFolder, outDir));
  await copyUnbundled(cliFolder, outDir);
  for (const folder of frontEnds) {
    await copyRelease(join(root, folder, 'dist'), join(outDir, 'front-ends', folder, 'dist'));
  }
}

/** `name` is a deployable's folder, or `attestry` for the command. Returns where it was put. */
export async function buildArtefact(name: string, givenOutDir?: string): Promise<string> {
  const isCommand = name === 'attestry';
  if (!isCommand && !deployables.includes(name)) {
    throw new Error(`An artefact is one of attestry, ${deployables.join(', ')}.`);
  }
  const outDir = givenOutDir ?? join(root, isCommand ? cliFolder : name, 'artefact');
  await rm(outDir, { recursive: true, force: true });

  if (isCommand) {
    await assembleCommand(outDir);
  } else if (frontEnds.includes(name)) {
    await buildIfStale([name]);
    await assembleFrontEnd(join(root, name, 'dist'), outDir);
  } else {
    await build(serverBundle(name, outDir));
    await copyUnbundled(name, outDir, ['@electric-sql/pglite']);
  }
  return outDir;
}
