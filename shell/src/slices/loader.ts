import {
  assetBase,
  scriptsOfPage,
  shellApiVersion,
  type Boot,
  type Release,
  type SliceName,
} from '@attestry/contracts/shell';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { LifeCycles } from 'single-spa';

export class IncompatibleSliceError extends Error {}

export interface Loader {
  /** Starts fetching, side by side, all the scripts that a page of a slice needs. */
  prefetch: (name: SliceName, path: string) => void;
  load: (name: SliceName) => Promise<LifeCycles>;
}

function preloadScript(href: string) {
  if (document.querySelector(`link[href="${href}"], script[src$="${href}"]`)) return;
  const link = Object.assign(document.createElement('link'), { rel: 'preload', as: 'script' });
  link.setAttribute('href', href);
  document.head.append(link);
}

async function loadRelease(name: SliceName, release: Release | undefined) {
  if (!release) throw new Error(`The ${name} slice has no release`);
  if (release.shellApiVersion !== shellApiVersion) {
    throw new IncompatibleSliceError(`The ${name} slice is built for another shell`);
  }
  const remote = `mfe_${name}`;
  registerRemotes([{ name: remote, entry: assetBase(name) + release.entry }]);
  const exposed = await loadRemote<{ default: LifeCycles }>(`${remote}/slice`);
  if (!exposed) throw new Error(`The ${name} slice exposes nothing`);
  return exposed.default;
}

export function createLoader({ slices: releases }: Boot): Loader {
  return {
    prefetch(name, path) {
      const release = releases[name];
      if (release?.shellApiVersion !== shellApiVersion) return;
      const forPage = scriptsOfPage(release, path);
      for (const file of [release.entry, ...release.preload, ...forPage]) {
        preloadScript(assetBase(name) + file);
      }
    },

    load: (name) => loadRelease(name, releases[name]),
  };
}
