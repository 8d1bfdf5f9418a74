import { figure } from './support/figures';

/** Every supplier has an address, so each one that the limits allow is mailed. */
export async function* campaign({ site }) {
  const { client } = await site.newCompany();
  const rows = Array.from({ length: 1000 }, (_, n) => `Supplier ${n},risk@urgent${n}.test`);
  const bytes = Buffer.from(['Name,Email', ...rows].join('\n'));
  await client.call('POST /api/suppliers/import', { file: { name: 'suppliers.csv', bytes } });
  const supplierIds = await client.call('GET /api/suppliers/ids');

  const start = performance.now();
  const { mailing } = await client.call('POST /api/campaigns', {
    body: { title: 'A flaw', dueDate: '2099-12-31', supplierIds },
  });
  const label = `Accepting a campaign to 1,000 suppliers (${mailing.mailed} mailed)`;
  yield figure(label, performance.now() - start, ' ms');
}
