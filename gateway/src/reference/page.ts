import { assetBase, type Release } from '@attestry/contracts/shell';
import escape from 'escape-html';
import { fieldList, schemaList } from './field-list';
import { conventions, groupsOf, type Operation } from './operations';
import { styles } from './styles';
import { listWebhookEvents } from './webhooks';

const prose = (text: string) => escape(text).replace(/`([^`]+)`/g, '<code>$1</code>');
const anchorOf = (group: string) => group.toLowerCase().replaceAll(' ', '-');
const withBraces = (path: string) => path.replace(/:(\w+)/g, '{$1}');
const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

function curlFor(
  { method, path, access, scope, body, upload, example, reply }: Operation,
  origin: string,
) {
  const credential = scope ? '-H "Authorization: Bearer $TOKEN"' : '-b cookies -c cookies';
  const content = upload
    ? [
        ...Object.entries(example).map(
          ([name, value]) => `-F ${quoted(`${name}=${String(value)}`)}`,
        ),
        '-F file=@FILE',
      ]
    : body && [`--json ${quoted(JSON.stringify(example))}`];

  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}${quoted(origin + withBraces(path))}`,
    ...(access === 'public' && method === 'GET' ? [] : [credential]),
    ...(content ?? []),
    ...(reply ? [] : ['-o FILE']),
  ].join(' \\\n  ');
}

function operationEntry(operation: Operation, origin: string) {
  const { id, method, path, summary, who, query, body, upload, reply, paged, status } = operation;
  const replyKind = reply ? (paged ? 'one page of' : 'JSON') : 'a file';

  return `<details class="operation">
<summary><b class="method">${method}</b><code>${escape(withBraces(path))}</code><span>${prose(summary)}</span></summary>
<div id="${id}">
<p>${escape(who)}</p>
<pre>${escape(curlFor(operation, origin))}</pre>
${query.length > 0 ? `<h3>Query</h3>${fieldList(query, 'request')}` : ''}
${body ? `<h3>Body: ${upload ? 'a multipart form' : 'JSON'}</h3>${schemaList(body, 'request')}` : ''}
<h3>Reply ${status}: ${replyKind}</h3>${reply ? schemaList(reply.schema, 'reply') : ''}
</div>
</details>`;
}

const eventEntries = () =>
  listWebhookEvents().map(
    ({ type, summary, schema }) => `<details class="operation">
<summary><b class="method">EVENT</b><code>${type}</code><span>${prose(summary)}</span></summary>
<div><h3>What your webhook is sent</h3>${schemaList(schema, 'reply')}</div>
</details>`,
  );

export function referenceBody(operations: Operation[], origin: string): string {
  const groups = groupsOf(operations);
  const links = groups.map(
    (group) => `<li><a href="#${anchorOf(group)}">${escape(group)}</a></li>`,
  );
  const sections = groups.map((group) => {
    const entries = operations
      .filter((operation) => operation.group === group)
      .map((operation) => operationEntry(operation, origin));
    if (group === 'Webhooks') entries.push(...eventEntries());
    return `<h2 id="${anchorOf(group)}">${escape(group)}</h2><div class="operations">${entries.join('\n')}</div>`;
  });

  return `<nav aria-label="Sections"><a class="home" href="/">Attestry</a><ul>${links.join('')}</ul></nav>
<main>
<h1>API reference</h1>
<p>Everything that the pages do, they do through this API. For tools and generated clients there is <a href="/api/openapi.json">an OpenAPI 3.1 document</a>.</p>
${conventions.map((text) => `<p>${prose(text)}</p>`).join('\n')}
${sections.join('\n')}
</main>`;
}

/** It has no script, and takes its colours and typeface from the shell's stylesheet. */
export function referencePage(body: string, nonce: string, shell: Release | undefined): string {
  const link = (rel: string, file: string) =>
    `<link rel="${rel}" href="${escape(assetBase('shell') + file)}">`;

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>API reference · Attestry</title>
${shell?.icon ? link('icon', shell.icon) : ''}
${shell?.styles?.map((file) => link('stylesheet', file)).join('\n') ?? ''}
<style nonce="${nonce}">${styles}</style>
</head>
<body>${body}</body>
</html>`;
}
