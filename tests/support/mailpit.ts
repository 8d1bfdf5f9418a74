import { Mailbox } from '../../packages/cli/src/robot/mailbox';

/** Reads what has reached a mailpit. */
export function mailboxAt(url) {
  const get = async (path) => (await fetch(`${url}/api/v1/${path}`)).json();
  const known = new Map();

  async function read(id) {
    const { To, Subject, Text, HTML, MessageID } = await get(`message/${id}`);
    return { to: To[0].Address, subject: Subject, text: Text, html: HTML, messageId: MessageID };
  }

  return new Mailbox(async () => {
    const { total } = await get('messages?limit=1');
    if (total > known.size) {
      for (const { ID } of (await get(`messages?limit=${total + 100}`)).messages.reverse()) {
        if (known.has(ID)) continue;
        const mail = await read(ID);
        // Another caller may have read it meanwhile, and each mail must stay one object.
        if (!known.has(ID)) known.set(ID, mail);
      }
    }
    return [...known.values()];
  });
}
