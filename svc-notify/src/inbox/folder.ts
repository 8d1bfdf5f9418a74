import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import PostalMime from 'postal-mime';

export interface SavedMail {
  name: string;
  to: string;
  subject: string;
  /** ISO 8601, or empty. */
  date: string;
  text: string;
  html?: string;
}

/** Newest first. */
export async function listMailNames(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  return names
    .filter((name) => name.endsWith('.eml'))
    .sort()
    .reverse();
}

/** A file that was removed or damaged meanwhile is shown as such, and does not break the page. */
export async function readMail(folder: string, name: string): Promise<SavedMail> {
  try {
    const mail = await PostalMime.parse(await readFile(join(folder, name)));
    const { to = [], subject = name, date = '', text = '', html } = mail;
    return { name, to: to.map(({ address }) => address).join(', '), subject, date, text, html };
  } catch {
    return { name, to: '', subject: name, date: '', text: 'This mail could not be read.' };
  }
}
