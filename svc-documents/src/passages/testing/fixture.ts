export const traces = {
  async passages({ company, made }) {
    await made('policyId');
    const input = { body: { question: 'Backups?' } };
    // A call reads for a limited time, which on a busy machine is not enough for every document.
    for (let tries = 0; tries < 5; tries++) {
      if ((await company.client.send('POST /api/documents/passages', input)).status !== 409) break;
    }
    await company.client.call('POST /api/documents/passages', input);
  },
};
