import { startTransition, useEffect, useState, type RefObject } from 'react';
import { opensAtTop } from '../slice/scrollMemory';

interface Screenful {
  rows: number;
  /** Of each header cell in the whole table, so that no column moves when the other rows come. */
  widths: number[];
}

const measured = new Map<string, Screenful>();

function measure({ tHead, tBodies }: HTMLTableElement): Screenful | undefined {
  const rows = [...(tBodies[0]?.rows ?? [])];
  const firstUnseen = rows.findIndex(
    (row) => row.getBoundingClientRect().top + scrollY > innerHeight,
  );
  if (firstUnseen === -1) return undefined;
  const widths = [...(tHead?.rows[0]?.cells ?? [])].map((th) => th.getBoundingClientRect().width);
  return { rows: firstUnseen + 1, widths };
}

/**
 * A long table that was seen before opens with the rows that fit the window, and gets the others
 * once those are painted. Returns what to draw until then. `name` must tell its columns and its
 * rows apart, since the widths depend on both.
 */
export function useFirstScreenful(
  table: RefObject<HTMLTableElement | null>,
  name: string,
  rows: unknown,
) {
  const key = `${name} ${innerWidth} ${innerHeight}`;
  const [first, setFirst] = useState(() => (opensAtTop() ? measured.get(key) : undefined));

  useEffect(() => {
    if (first) return startTransition(() => setFirst(undefined));
    // After the next paint, when measuring lays nothing out.
    const timer = setTimeout(() => {
      const screenful = table.current && measure(table.current);
      if (screenful) measured.set(key, screenful);
      else measured.delete(key);
    }, 100);
    return () => clearTimeout(timer);
  }, [first, key, rows, table]);

  return first;
}
