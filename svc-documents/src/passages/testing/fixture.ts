/** A call reads for a limited time and keeps what it has read, so a busy machine needs several. */
async function readAll(client) {
  const input = { body: { question: 'Backups?' } };
  let reply;
  do reply = await client.send('POST /api/documents/passages', input);
  while (reply.status === 409);
  expect(reply.status).toBe(200);
}

export const routes = {
  'POST /api/documents/passages': { ready: ({ member }) => readAll(member.client) },
};

export const traces = {
  async passages({ company, made }) {
    await made('policyId');
    await readAll(company.client);
  },
};
