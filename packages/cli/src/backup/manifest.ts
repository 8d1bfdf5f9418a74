import { z } from 'zod';

export const backupFormat = 1;

/** The archive's last entry. It vouches for all the others. */
export const manifestName = 'manifest.json';
export const keyName = 'encryption-key';

export const manifestSchema = z.object({
  format: z.number(),
  createdAt: z.string(),
  /** By schema, in the order in which they were applied. */
  migrations: z.record(z.string(), z.array(z.string())),
  tables: z.array(
    z.object({
      schema: z.string(),
      name: z.string(),
      columns: z.array(z.string()),
      rows: z.number(),
    }),
  ),
  /** Of the key that the data's secrets are encrypted with, where the backup could know it. */
  keyHash: z.string().optional(),
  /** The SHA-256 of each other entry, by name. */
  entries: z.record(z.string(), z.string()),
});
export type Manifest = z.output<typeof manifestSchema>;

export const rowsEntry = (table: { schema: string; name: string }, part: number) =>
  `database/${table.schema}/${table.name}/${part}.jsonl`;
export const fileEntry = (id: string) => `files/${id}`;

export function describeContents({ tables, entries }: Manifest) {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  const files = Object.keys(entries).filter((name) => name.startsWith(fileEntry(''))).length;
  return `${rows} rows and ${files} files`;
}
