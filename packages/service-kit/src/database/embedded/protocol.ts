// The little of PostgreSQL's protocol that we write ourselves.

function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}\0`);
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

export const simpleQuery = (sql: string) => message('Q', sql);

export const closeStatement = (name: string) => message('C', `S${name}`);

/** The message, with `name` in the place of the empty one at `at`. */
function named(unnamed: Buffer, at: number, name: string): Buffer {
  const bytes = Buffer.concat([unnamed.subarray(0, at), Buffer.from(name), unnamed.subarray(at)]);
  bytes.writeInt32BE(unnamed.readInt32BE(1) + name.length, 1);
  return bytes;
}

/** A statement with values, as pg sends it: an unnamed Parse, then Bind and the rest up to Sync. */
export function readUnnamed(messages: Buffer) {
  if (messages.toString('latin1', 0, 1) !== 'P' || messages[5] !== 0) return undefined;
  const parse = messages.subarray(0, 1 + messages.readInt32BE(1));
  return {
    text: parse.toString('latin1', 6),
    parseAs: (name: string) => named(parse, 5, name),
    // Bind names its portal first, and pg leaves that empty.
    runAs: (name: string) => named(messages.subarray(parse.length), 6, name),
  };
}

/** Whether ParseComplete comes first in the reply, after any CloseComplete. */
export function isParsed(reply: Buffer) {
  let at = 0;
  while (reply.toString('latin1', at, at + 1) === '3') at += 5;
  return reply.toString('latin1', at, at + 1) === '1';
}

/** A reply ends with ReadyForQuery, whose last byte is the transaction's status. */
export const isIdleAfter = (reply: Buffer) => reply.at(-1) === 'I'.charCodeAt(0);

/** The reply, with any "read-only transaction" error replaced by the reason for it. */
export function withReason(reply: Buffer, reason: Error & { code: string }): Buffer {
  const messages: Buffer[] = [];
  for (let at = 0; at < reply.length;) {
    const one = reply.subarray(at, (at += 1 + reply.readInt32BE(at + 1)));
    const isRefusal = one.toString('latin1', 0, 1) === 'E' && one.includes('\0C25006\0');
    messages.push(isRefusal ? message('E', `SERROR\0C${reason.code}\0M${reason.message}\0`) : one);
  }
  return Buffer.concat(messages);
}
