import type { ExportPage, ExportRequest } from '@attestry/contracts';
import type { Db } from '../database/connect';

type Row = ExportPage['rows'][number];

/** One file of a company's export. */
export interface ExportSection {
  /** Names each column, so that a later one is never exported unseen. It may use `:vendorId`. */
  sql: string;
  /** Selected columns that tell its rows apart. By default, `id`. */
  key?: string[];
  pageSize?: number;
  present?: (db: Db, rows: Row[]) => Promise<Row[]>;
}

export type ExportSections = Record<string, ExportSection>;

const inJson = (value: unknown) =>
  value instanceof Date ? value.toISOString() : (value as string | number);

export async function readExportPage(
  db: Db,
  all: ExportSections,
  { vendorId, section: name, after }: ExportRequest,
): Promise<ExportPage> {
  const sections = Object.keys(all);
  if (name === undefined) return { sections, rows: [] };
  const section = all[name];
  if (!section) throw new Error(`An export has no section ${name}`);

  const { sql, key = ['id'], pageSize = 500, present } = section;
  const query = db
    .from(db.raw(`(${sql}) as section`, { vendorId }))
    .orderBy(key)
    .limit(pageSize);
  if (after) {
    const list = (mark: string) => key.map(() => mark).join(', ');
    query.whereRaw(`(${list('??')}) > (${list('?')})`, [...key, ...after]);
  }

  const rows = (await query) as Row[];
  const last = rows[pageSize - 1];
  return {
    sections,
    rows: present ? await present(db, rows) : rows,
    next: last && key.map((column) => inJson(last[column])),
  };
}
