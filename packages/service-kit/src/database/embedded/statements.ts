// Parsing and planning a small statement takes longer than running it, so the session keeps them.
import { LRUCache } from 'lru-cache';
import { closeStatement, isIdleAfter, isParsed, readUnnamed } from './protocol';

interface Kept {
  name: string;
  milliseconds: number;
}

const mostKept = 500;
const longestText = 8000;

/**
 * After five runs PostgreSQL may settle on one plan for all values, which can suit a grown table or
 * a large company badly. So a statement starts afresh once it has run for this many milliseconds.
 */
const lifetime = 200;

// A kept statement fails once its columns change. A false alarm only costs some parsing.
const mayChangeColumns = /\b(alter|drop|replace|discard|deallocate)\s/i;

/** pg sends each statement unnamed. This names it, and the next time sends only its values. */
export function keepStatements(send: (messages: Buffer) => Promise<Buffer>) {
  const toClose: Buffer[] = [];
  const kept = new LRUCache<string, Kept>({
    max: mostKept,
    dispose: ({ name }) => void toClose.push(closeStatement(name)),
  });
  let count = 0;
  // Until that transaction has ended, since it may yet be rolled back.
  let isChangingColumns = false;

  async function sendAsItIs(messages: Buffer) {
    isChangingColumns ||= mayChangeColumns.test(messages.toString('latin1'));
    if (isChangingColumns) kept.clear();
    const reply = await send(messages);
    if (isIdleAfter(reply)) isChangingColumns = false;
    return reply;
  }

  return {
    /** For when the database has lost them. */
    forget: () => kept.clear(),

    async exchange(schema: string, messages: Buffer): Promise<Buffer> {
      const statement = readUnnamed(messages);
      if (!statement || isChangingColumns) return sendAsItIs(messages);
      if (statement.text.length > longestText) return send(messages);

      const key = `${schema} ${statement.text}`;
      const known = kept.get(key);
      const used = known ?? { name: `kept_${count++}`, milliseconds: 0 };
      const closing = toClose.splice(0);
      const parsing = known ? [] : [statement.parseAs(used.name)];

      const startedAt = performance.now();
      const reply = await send(Buffer.concat([...closing, ...parsing, statement.runAs(used.name)]));
      used.milliseconds += performance.now() - startedAt;

      if (!known) kept.set(key, used);
      if (used.milliseconds > lifetime || !(known || isParsed(reply))) kept.delete(key);
      return reply;
    },
  };
}
