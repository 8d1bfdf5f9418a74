import { ConfirmDialog, useInvalidate, useShell } from '@attestry/ui';
import { useState, type ReactNode } from 'react';

interface Removal<Item> {
  title: string;
  describe: (item: Item) => ReactNode;
  confirmLabel: string;
  call: (item: Item) => Promise<unknown>;
  /** Refreshed after a refusal too, since a colleague may have removed it first. */
  tags: Parameters<ReturnType<typeof useInvalidate>>;
  /** The title of the toast. */
  done: string;
}

/** Asks before a row is removed. Render `dialog` outside the list, so that it outlasts the row. */
export function useRemoval<Item>({ describe, call, tags, done, ...wording }: Removal<Item>) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const [chosen, setChosen] = useState<Item>();

  async function remove(item: Item) {
    await call(item).finally(() => invalidate(...tags));
    toast({ title: done });
  }

  return {
    ask: (item: Item) => setChosen(item),
    dialog: chosen && (
      <ConfirmDialog
        destructive
        {...wording}
        description={describe(chosen)}
        onConfirm={() => remove(chosen)}
        onClose={() => setChosen(undefined)}
      />
    ),
  };
}
