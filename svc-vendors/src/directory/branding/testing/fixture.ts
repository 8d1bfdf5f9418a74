/** Two pixels by two. */
export const logoFile = {
  name: 'logo.png',
  bytes: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEElEQVR4nGPgL8sDIgYIBQAZJgPNYghy3gAAAABJRU5ErkJggg==',
    'base64',
  ),
};

const upload = ({ client }) =>
  client.call('PUT /api/trust-page/logo', { body: {}, file: logoFile });

export const params = {
  async logoId({ site, member }) {
    const { pendingChanges } = await upload(member);
    await site.approve(member);
    return pendingChanges.logoId;
  },
};

export const routes = { 'PUT /api/trust-page/logo': { ready: () => ({ file: logoFile }) } };

export const traces = {
  async branding({ site, company, marks }) {
    await upload(company);
    await company.client.call('PUT /api/trust-page/address', { body: { slug: marks.nobody } });
    await site.approve(company);
  },
};
