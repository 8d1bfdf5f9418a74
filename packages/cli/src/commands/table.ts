/** Rows as aligned, indented text. A row with an empty cell is left out. */
export function table(rows: (string | undefined)[][]): string {
  const shown = rows.filter((row): row is string[] => row.every(Boolean));
  const width = (column: number) => Math.max(...shown.map((row) => row[column]?.length ?? 0));
  return shown
    .map((row) => `  ${row.map((cell, i) => cell.padEnd(width(i))).join('  ')}`.trimEnd())
    .join('\n');
}
