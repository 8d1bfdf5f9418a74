// The baseline for page speed: the shell and the public pages as one bundle, with no federation.
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { shellApiVersion } from '@attestry/contracts/shell';
import webpack from 'webpack';
import { assembleFrontEnd } from '../../../packages/build/src/artefacts';
import { preset } from '../../../packages/build/src/front-ends/preset';
import { compressAssets, writeRelease } from '../../../packages/build/src/front-ends/publish';
import { describeRelease } from '../../../packages/build/src/front-ends/release';
import { startExtra } from './extra-process';

// Importing the two pages here puts them in the bundle. Dialogs and other pages still load on demand.
const inPlaceOfFederation = `
  import slice from ${JSON.stringify(resolve('mfe-public/src/slice.tsx'))};
  import Landing from ${JSON.stringify(resolve('mfe-public/src/landing/LandingPage.tsx'))};
  import Profile from ${JSON.stringify(resolve('mfe-public/src/profile/ProfilePage.tsx'))};
  export const registerRemotes = () => {};
  export const loadRemote = async () => ({ default: slice, Landing, Profile });`;

async function serve(cluster, name, built, release) {
  await compressAssets(built, release.files);
  await writeRelease(built, release);
  await assembleFrontEnd(built, `${built}-artefact`);
  return startExtra(cluster, name, {}, `${built}-artefact`);
}

export async function startPlainSite(cluster) {
  const [outDir, empty] = [join(cluster.folder, 'plain'), join(cluster.folder, 'empty')];
  const loader = join(cluster.folder, 'loader.js');
  await writeFile(loader, inPlaceOfFederation);
  const config = preset('shell', { root: '.', outDir, mode: 'production' });
  config.resolve.alias = { '@module-federation/enhanced/runtime': loader };
  const stats = await promisify(webpack)({ ...config, plugins: [] });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));

  // The page names the slice's entry in any case, so it gets one with nothing in it.
  await mkdir(empty);
  await writeFile(join(empty, 'entry.js'), ';');
  const nothing = {
    name: 'public',
    version: '0',
    shellApiVersion,
    entry: 'entry.js',
    preload: [],
    files: ['entry.js'],
  };

  const shell = await serve(
    cluster,
    'shell',
    outDir,
    describeRelease('shell', '0', stats.compilation),
  );
  const slice = await serve(cluster, 'mfe-public', empty, nothing);
  const gateway = await startExtra(cluster, 'gateway', {
    SHELL_URL: shell.origin,
    MFE_PUBLIC_URL: slice.origin,
  });
  return {
    origin: gateway.origin,
    stop: () => Promise.all([gateway, shell, slice].map(({ stop }) => stop())),
  };
}
