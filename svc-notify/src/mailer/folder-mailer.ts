import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { toMessage, type Mailer } from './mailer';

/** Writes each mail to a file whose name sorts by time. */
export function createFolderMailer(folder: string, from: string): Mailer {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

  return {
    async send(mail) {
      const { message } = await composer.sendMail(toMessage(mail, from));
      const time = new Date().toISOString().replace(/[-:.]/g, '');
      const partial = join(folder, `${mail.id}.partial`);

      await mkdir(folder, { recursive: true, mode: 0o700 });
      try {
        await writeFile(partial, message, { mode: 0o600 });
        await rename(partial, join(folder, `${time}-${mail.id}.eml`));
      } finally {
        await rm(partial, { force: true });
      }
    },
  };
}
