import { serviceSettings, setting, type Service } from '@attestry/service-kit';
import type { z } from 'zod';

const sender = /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/;

export const settings = serviceSettings.extend({
  DATA_DIR: setting.text().optional(),
  SMTP_URL: setting.url('smtp', 'smtps').optional(),
  MAIL_FROM: setting
    .text()
    .regex(sender, 'must be an address, alone or as in: Attestry <no-reply@example.com>')
    .optional(),
  INBOX_KEY: setting.text().min(16, 'must be at least 16 characters').optional(),
});
export type Settings = z.output<typeof settings>;

export type Notify = Service<'notify', Settings>;
