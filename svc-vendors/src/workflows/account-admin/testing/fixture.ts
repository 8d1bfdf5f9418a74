import { URI } from 'otpauth';
import { adminLogin } from '../../../testing';

const idOf = async ({ client }) => (await client.call('GET /api/auth/session')).account.id;

export const params = { accountId: async ({ site }) => idOf(await site.newCompany()) };

/** Signing in afresh also clears the count of wrong codes. */
const asAdmin = async (site) => ({
  client: await site.admin(),
  body: { editCode: adminLogin.editCode },
});

export const routes = {
  'POST /api/admin/accounts/:accountId/reset-second-factor': {
    async ready({ site }) {
      const { client, editCode } = await site.newCompany();
      const { uri } = await client.call('POST /api/auth/second-factor/setup', {
        body: { editCode },
      });
      const secondFactorCode = URI.parse(uri).generate({ timestamp: site.clock.now().getTime() });
      await client.call('POST /api/auth/second-factor/confirm', { body: { secondFactorCode } });
      return { ...(await asAdmin(site)), params: { accountId: await idOf({ client }) } };
    },
  },
  'POST /api/admin/vendors/:vendorId/deletion': {
    ready: async ({ site }) => ({
      ...(await asAdmin(site)),
      params: { vendorId: (await site.newCompany()).id },
    }),
  },
  'DELETE /api/admin/vendors/:vendorId/deletion': {
    async ready({ site }) {
      const [{ client, body }, own] = [
        await asAdmin(site),
        { vendorId: (await site.newCompany()).id },
      ];
      await client.call('POST /api/admin/vendors/:vendorId/deletion', {
        params: own,
        body: { ...body, reason: 'A duplicate.' },
      });
      return { params: own };
    },
  },
};
