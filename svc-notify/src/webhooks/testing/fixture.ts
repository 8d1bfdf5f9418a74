// Nothing listens there, and the guarded client refuses loopback before it connects.
const url = 'https://localhost/attestry';

const add = async ({ client }, fields) =>
  (
    await client.call('POST /api/webhooks', {
      body: { url, events: ['evidence.lapsed'], ...fields },
    })
  ).id;

const test = async ({ client }, webhookId) =>
  (await client.call('POST /api/webhooks/:webhookId/test', { params: { webhookId } })).id;

async function withRoom({ client }) {
  for (const { id: webhookId } of (await client.call('GET /api/webhooks')).slice(0, -5)) {
    await client.call('DELETE /api/webhooks/:webhookId', { params: { webhookId } });
  }
}

async function webhookId({ member }) {
  await withRoom(member);
  return add(member);
}

export const params = {
  webhookId,
  deliveryId: ({ member }, earlier) => test(member, earlier.webhookId),
};

export const routes = {
  'POST /api/webhooks': { ready: ({ member }) => withRoom(member) },
};

export const traces = {
  async webhooks({ site, company, buyer, marks }) {
    await add(company, { name: marks.nobody, events: ['assessment.completed'] });
    await add(buyer, { events: ['assessment.completed'] });
    const to = { targetVendorId: company.id, targetCompanyName: company.companyName };
    await site.answerAssessment(
      company,
      (await site.invite(buyer, company.email, to)).id,
      () => 'Yes',
    );
  },
};
