import { logoPath } from '@attestry/contracts/catalog';
import {
  assetBase,
  firstContentId,
  scriptsOfPage,
  sliceForPath,
  type Boot,
  type Release,
} from '@attestry/contracts/shell';
import escape from 'escape-html';
import type { FirstContents } from './first-content';
import type { Preview } from './preview';

interface PageContent {
  path: string;
  publicUrl: string;
  nonce: string;
  shell: Release;
  boot: Boot;
  preview: Preview;
  firstContent?: FirstContents;
  isIndexable: boolean;
  extraScripts: string[];
}

const urls = (release: Release, files: (string | undefined)[] = []) =>
  files.filter((file) => file !== undefined).map((file) => escape(assetBase(release.name) + file));

// Naming every script here lets the browser fetch them at once, in its second round trip.
function scriptsOf({ path, shell, boot, extraScripts }: PageContent): string[] {
  const name = sliceForPath(path);
  const slice = name && boot.slices[name];
  const page = path === '/' && boot.site.host ? '/profile' : path;
  const entries = slice ? urls(slice, [slice.entry]) : [];
  const chunks = slice ? urls(slice, [...slice.preload, ...scriptsOfPage(slice, page)]) : [];

  return [
    // It is the largest, and nothing is drawn without it.
    ...urls(shell, [shell.entry]).map(
      (url) => `<script defer fetchpriority="high" src="${url}"></script>`,
    ),
    ...extraScripts.map((url) => `<script defer src="${url}"></script>`),
    ...[...urls(shell, shell.preload), ...entries, ...chunks].map(
      (url) => `<link rel="preload" as="script" href="${url}">`,
    ),
    // A chunk only registers its modules, which it can do while the shell is on its way. The "#"
    // hides the element from webpack, which would wait for it even if it had already failed.
    ...chunks.map((url) => `<script async src="${url}#"></script>`),
  ];
}

// With "<" escaped, nobody's text can close the script element.
const inlineJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

// The shell replaces it with the real thing. Nothing works in an older front end's, and an older
// shell would not carry over what was typed.
function firstContentOf({ firstContent, nonce }: PageContent) {
  if (!firstContent) return [];
  const isUsable = firstContent.shell?.isUsable && firstContent.slice.isUsable;
  const state = isUsable ? '' : ' inert aria-hidden="true"';
  return (['shell', 'slice'] as const).flatMap((part) => {
    if (!firstContent[part]) return [];
    const { html, css } = firstContent[part];
    const style = `<style nonce="${nonce}">${css.replaceAll('<', '\\3c ')}</style>`;
    return `<div id="${firstContentId(part)}"${state}>${style}${html}</div>`;
  });
}

export function renderPage(content: PageContent): string {
  const { shell, preview, nonce } = content;
  const { host } = content.boot.site;
  const icons = host?.logoId ? [escape(logoPath(host.logoId))] : urls(shell, [shell.icon]);
  const [title, description] = [escape(preview.title), escape(preview.description)];
  const pageUrl = escape(content.publicUrl + (preview.canonical ?? content.path));

  const head = [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    ...(preview.image
      ? [`<meta property="og:image" content="${escape(content.publicUrl + preview.image)}">`]
      : []),
    `<meta property="og:site_name" content="${escape(host?.name ?? 'Attestry')}">`,
    '<meta property="og:type" content="website">',
    '<meta name="twitter:card" content="summary">',
    content.isIndexable
      ? `<meta property="og:url" content="${pageUrl}"><link rel="canonical" href="${pageUrl}">`
      : '<meta name="robots" content="noindex">',
    `<meta property="csp-nonce" nonce="${nonce}">`,
    ...icons.map((url) => `<link rel="icon" href="${url}">`),
    ...urls(shell, shell.styles).map((url) => `<link rel="stylesheet" href="${url}">`),
    ...scriptsOf(content),
    ...urls(shell, shell.fonts).map(
      (url) => `<link rel="preload" as="font" href="${url}" crossorigin>`,
    ),
    `<script type="application/json" id="boot">${inlineJson(content.boot)}</script>`,
  ];

  return `<!doctype html>
<html lang="en">
<head>
${head.join('\n')}
</head>
<body>
<div id="root"></div>
<noscript>Attestry needs JavaScript.</noscript>
${firstContentOf(content).join('\n')}
</body>
</html>
`;
}
