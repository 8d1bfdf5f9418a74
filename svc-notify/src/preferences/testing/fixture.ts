export const traces = {
  async digest({ site, company, buyer }) {
    const choose = (assessments) =>
      company.client.call('PATCH /api/notifications/preferences', {
        body: { kinds: { assessments } },
      });

    await site.catchUp();
    await choose('daily');
    const { id } = await site.invite(buyer, company.email, { targetVendorId: company.id });
    await buyer.client.call('POST /api/risk-assessments/:assessmentId/cancel', {
      params: { assessmentId: id },
    });
    await site.catchUp();
    await choose('at_once');
  },
};
