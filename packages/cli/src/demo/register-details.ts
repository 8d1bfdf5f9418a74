import { customColumnOf } from '@attestry/contracts/assessments';
import type { Client } from '../robot/client';
import { blankPdf } from './recorded-reviews';
import { chance, type Stage } from './stage';

const analyst = 'jo@buyer.example';

const pick = <Item>(items: Item[], ...seed: string[]) =>
  items[Math.floor(chance(...seed) * items.length)];

/** Purchasing's own sheet, whose last three columns become custom fields. */
async function importPurchasingSheet(stage: Stage, client: Client) {
  const { items } = await client.call('GET /api/suppliers', { query: { pageSize: 200 } });
  const rows = items.map(({ name, tier }) => {
    const getsData = tier === 'critical' || tier === 'high';
    return [
      name,
      pick(['United Kingdom', 'United Kingdom', 'Ireland', 'Germany', 'Netherlands'], name, 'seat'),
      getsData ? pick(['Personal data', 'Personal data, Financial records'], name, 'data') : '',
      getsData ? pick(['United Kingdom', 'EU', 'United States'], name, 'place') : '',
      stage.date(170 + Math.round(chance(name, 'end') * 500)),
      pick(['30 days', '90 days', '3 months'], name, 'notice'),
      'Yes',
      getsData && chance(name, 'dpa') < 0.8 ? 'Yes' : 'No',
      Math.round(chance(name, 'spend') * (getsData ? 400 : 40) + 2) * 1000,
      pick(['Branches', 'Head office', 'Lending', 'Technology'], name, 'centre'),
      chance(name, 'exit') < (getsData ? 0.7 : 0.1) ? 'Yes' : 'No',
    ].join(';');
  });
  const header =
    'Supplier;Country;Data types;Data location;Contract end;Notice period;Auto-renew;DPA signed;Annual spend;Cost centre;Exit plan';
  const { errors } = await client.call('POST /api/suppliers/import', {
    file: { name: 'purchasing.csv', bytes: new TextEncoder().encode([header, ...rows].join('\n')) },
    body: {
      customFields: JSON.stringify({
        'Annual spend': 'number',
        'Cost centre': 'list',
        'Exit plan': 'yes_no',
      }),
    },
  });
  if (errors[0]) throw new Error(`The demo's purchasing sheet is faulty: ${errors[0].message}`);
}

async function describeTheCloud(stage: Stage, client: Client) {
  const [supplierId = ''] = await client.call('GET /api/suppliers/ids', {
    query: { search: 'Vaporous Cloud' },
  });
  await client.call('PATCH /api/suppliers/:supplierId', {
    params: { supplierId },
    body: {
      owner: analyst,
      legalName: 'Vaporous Cloud Europe Ltd',
      registrationNumber: '00000001',
      contactName: 'Alex Example',
      contactEmail: 'alex@vaporous.example',
      contactRole: 'Account manager',
      otherContacts: [{ name: 'Privacy Office', email: 'privacy@vaporous.example' }],
      services: [
        {
          name: 'Compute and storage',
          owner: analyst,
          dataKinds: ['Personal data', 'Financial records'],
          dataLocation: 'Ireland',
          answers: {
            data: 'regulated',
            access: 'integration',
            outage: 'hours',
            replacement: 'year',
          },
        },
        {
          name: 'Test environments',
          owner: 'IT Operations',
          dataKinds: ['Confidential business data'],
          dataLocation: 'Germany',
          answers: { data: 'personal', access: 'none', outage: 'week' },
          tier: 'medium',
          tierReason: 'Records are masked before they are copied.',
        },
        { name: 'Training courses', owner: 'People Team', answers: { data: 'public' } },
      ],
    },
  });

  const [imported] = await client.call('GET /api/suppliers/:supplierId/agreements', {
    params: { supplierId },
  });
  const params = { agreementId: imported?.id ?? '' };
  await client.call('PATCH /api/suppliers/agreements/:agreementId', {
    params,
    body: {
      title: 'Enterprise agreement',
      startDate: stage.date(-975),
      endDate: stage.date(120),
      noticePeriod: 90,
      noticeUnit: 'days',
      dpaSigned: true,
    },
  });
  await client.call('POST /api/suppliers/agreements/:agreementId/files', {
    params,
    body: {},
    file: { name: 'Enterprise agreement.pdf', bytes: blankPdf },
  });
}

async function saveViews(client: Client) {
  const fields = (await client.call('GET /api/suppliers/fields')).map(customColumnOf);
  await client.call('POST /api/supplier-views', {
    body: {
      name: 'Contracts by notice date',
      query: { sort: 'notice', columns: ['tier', 'notice', 'dpa', 'country', ...fields] },
    },
  });
  const where = [
    { column: 'dataKinds', operator: 'contains', value: 'Personal data' },
    { column: 'dpa', operator: 'is', value: false },
  ];
  await client.call('POST /api/supplier-views', {
    body: {
      name: 'Personal data without a DPA',
      query: {
        where: JSON.stringify(where),
        columns: ['service', 'tier', 'owner', 'dataKinds', 'dataLocation', 'dpa'],
      },
    },
  });
}

/** Services, agreements, custom fields, saved views, and a supplier at each stage. */
export async function fillInRegister(stage: Stage) {
  const { client } = await stage.company('buyer');
  await importPurchasingSheet(stage, client);
  await describeTheCloud(stage, client);
  await saveViews(client);
  for (const body of [
    { name: 'Whimsy Chat', service: 'Website chat', lifecycle: 'proposed', owner: analyst },
    { name: 'Yesteryear Fax', service: 'Fax to mail', lifecycle: 'offboarded', tier: 'low' },
  ] as const) {
    await client.call('POST /api/suppliers', { body });
  }
}
