import { StartError, startService, type Config } from '@attestry/service-kit';
import { join } from 'node:path';
import { deliverEvents } from './delivery/handlers';
import { republishDeliveries } from './delivery/invitations';
import { deliveryTables } from './delivery/tables';
import { turns } from './delivery/turns';
import { inboxRoutes } from './inbox/routes';
import { mailCheck } from './mailer/check';
import { createFolderMailer } from './mailer/folder-mailer';
import { senderOf } from './mailer/sender';
import { createSmtpMailer } from './mailer/smtp-mailer';
import { migrations } from './migrations';
import { notificationRoutes } from './notifications/routes';
import { notificationTables } from './notifications/tables';
import { preferenceRoutes } from './preferences/routes';
import { preferenceTables } from './preferences/tables';
import { settings, type Notify } from './service';
import { webhookRoutes } from './webhooks/routes';
import { webhookTables } from './webhooks/tables';

function setUp(service: Notify) {
  const { SMTP_URL, DATA_DIR, INBOX_KEY } = service.settings;
  const sender = senderOf(service.settings);

  if (SMTP_URL) {
    const mailer = createSmtpMailer(SMTP_URL, sender);
    service.onStop(mailer.close);
    deliverEvents(service, mailer);
  } else {
    if (!DATA_DIR) throw new StartError('SMTP_URL or DATA_DIR must be set.');
    const folder = join(DATA_DIR, 'mail');
    deliverEvents(service, createFolderMailer(folder, sender.from));
    if (INBOX_KEY) inboxRoutes(service, folder, INBOX_KEY);
  }
  notificationRoutes(service);
  preferenceRoutes(service);
  webhookRoutes(service);
  republishDeliveries(service);
}

const tables = {
  ...notificationTables,
  ...preferenceTables,
  ...webhookTables,
  ...deliveryTables,
};

export const schema = { name: 'notify', migrations, tables } as const;

export const checks = [mailCheck];

export const start = (config: Config) =>
  startService({ ...schema, settings, turns, setUp }, config);
