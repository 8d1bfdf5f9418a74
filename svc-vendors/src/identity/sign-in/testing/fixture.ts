export const params = {
  signInId: async ({ site, member }) =>
    (await (await site.signIn(member)).call('GET /api/auth/sign-ins')).items[0].id,
};

export const routes = {
  'POST /api/vendors/verify-edit-code': {
    async ready({ site }) {
      const { email, editCode } = await site.newCompany();
      return { client: site.visitor(), body: { email, editCode } };
    },
  },
  'POST /api/auth/confirmation': {
    // Each of them is signed in, and none has given a code.
    verdicts: Object.fromEntries(
      ['stranger', 'admin', 'viewer', 'editor', 'owner'].map((name) => [name, 'unproved']),
    ),
    async ready({ site }) {
      const { client, email } = await site.newCompany();
      await site.prove(client, email, 'confirmation');
      return { client };
    },
  },
  'POST /api/auth/logout': {
    changesCallers: true,
    ready: async ({ site, member }) => ({ client: await site.signIn(member) }),
  },
  'POST /api/auth/companies/:vendorId/activate': {
    verdicts: { stranger: 'not found', admin: 'not found' },
  },
  'DELETE /api/auth/sign-ins/:signInId': { isPersonal: true },
};
