import { noSuchEndpoint, notFound, secretsMatch } from '@attestry/service-kit';
import type { Notify } from '../service';
import { listMailNames, readMail } from './folder';
import { inboxPolicy, renderInbox } from './page';

const pageSize = 30;

/** It shows everyone's codes and links, so without the key it does not seem to exist. */
export function inboxRoutes(service: Notify, folder: string, key: string) {
  service.page('/inbox', async (ctx) => {
    const query = new URLSearchParams(ctx.querystring);
    if (!secretsMatch(query.get('key') ?? '', key)) throw noSuchEndpoint();

    const names = await listMailNames(folder);
    const chosen = query.get('mail');
    if (chosen && !names.includes(chosen)) throw notFound('Mail');

    const pageCount = Math.max(1, Math.ceil(names.length / pageSize));
    const page = Math.min(Math.max(1, Math.trunc(Number(query.get('page'))) || 1), pageCount);
    const shown = names.slice((page - 1) * pageSize, page * pageSize);
    const mails = await Promise.all(shown.map((name) => readMail(folder, name)));
    const open = chosen ? await readMail(folder, chosen) : mails[0];

    ctx.set({
      'Content-Security-Policy': inboxPolicy,
      'Cache-Control': 'no-store',
      'Referrer-Policy': 'no-referrer',
    });
    ctx.type = 'html';
    ctx.body = renderInbox({ key, page, pageCount, mails, open });
  });
}
