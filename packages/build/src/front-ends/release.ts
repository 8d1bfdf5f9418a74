import { shellApiVersion, type FrontEndName, type Release } from '@attestry/contracts/shell';
import type { Compilation } from 'webpack';
import { entryName, exposedChunk } from './federation';

const pagePrefix = 'page-';

const endingWith = (extension: string, files: string[] = []) =>
  files.filter((file) => file.endsWith(extension));

/** A lazy chunk named `page-search` serves `/search`; `page-home` serves `/`. */
function scriptsByPage({ namedChunkGroups }: Compilation): Record<string, string[]> {
  const pages: Record<string, string[]> = {};
  for (const [chunkName, group] of namedChunkGroups) {
    if (!chunkName.startsWith(pagePrefix)) continue;
    const segment = chunkName.slice(pagePrefix.length);
    pages[segment === 'home' ? '' : segment] = endingWith('.js', group.getFiles());
  }
  return pages;
}

export function describeRelease(
  name: FrontEndName,
  version: string,
  compilation: Compilation,
): Release {
  const entryFiles = compilation.entrypoints.get(entryName(name))?.getFiles();
  const [entry, ...others] = endingWith('.js', entryFiles);
  if (!entry || others.length > 0) throw new Error(`${name} must have exactly one entry script`);

  const isProduction = compilation.options.mode === 'production';
  const assets = Object.keys(compilation.assets).sort();
  const release = { name, version, shellApiVersion, entry, ...(isProduction && { files: assets }) };
  if (name !== 'shell') {
    return {
      ...release,
      preload: endingWith('.js', compilation.namedChunkGroups.get(exposedChunk)?.getFiles()),
      preloadByPage: scriptsByPage(compilation),
    };
  }

  return {
    ...release,
    preload: [],
    styles: endingWith('.css', entryFiles),
    // Extended subsets are left for the browser to fetch if a page uses one of their letters.
    fonts: endingWith('.woff2', assets).filter((file) => !file.includes('-ext-')),
    icon: assets.find((file) => file.startsWith('icon.')),
  };
}
