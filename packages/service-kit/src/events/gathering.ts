import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Does in one go the items that are given in one turn of the event loop, as events come in bursts.
 * If that fails, each is tried alone, so that one bad item fails no other.
 */
export function gathering<Item>(work: (items: Item[]) => Promise<unknown>) {
  let open: { items: Item[]; done: Promise<unknown> } | undefined;

  function begin() {
    const items: Item[] = [];
    const done = nextTurn().then(() => {
      open = undefined;
      return work(items);
    });
    return { items, done };
  }

  return async (item: Item): Promise<void> => {
    const { items, done } = (open ??= begin());
    items.push(item);
    await done.catch((error: unknown) => {
      if (items.length === 1) throw error;
      return work([item]);
    });
  };
}
