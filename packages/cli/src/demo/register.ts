import type { Tier } from '@attestry/contracts/assessments';
import { demoCompanies } from './companies';
import { chance, type Stage } from './stage';

/** The buyer's suppliers that have an account, by their keys. */
const known: [key: string, service: string, Tier, notes?: string][] = [
  [
    'supplier',
    'Core hosting',
    'critical',
    'Hosts online banking. The exit plan is tested each spring.',
  ],
  ['fictive', 'Card processing', 'critical', 'The contract renews in the autumn.'],
  ['makebelieve', 'Product analytics', 'high'],
  ['placeholder', 'Occupational health', 'high', "Holds staff members' medical records."],
  ['imaginary', 'Staff sign-on', 'critical'],
  ['pretend', 'Payroll', 'high'],
  ['mockturtle', 'Card deliveries', 'high'],
  ['specimen', 'Workplace screening', 'medium'],
  ['hypothetical', 'Energy metering', 'medium'],
  ['storybook', 'Community reading scheme', 'low', 'Being replaced.'],
  ['notional', 'Claims handling', 'medium'],
  ['dummy', 'Archive automation', 'medium'],
  ['fable', 'Contract review', 'medium'],
  ['nowhere', 'Land searches', 'low'],
  ['lorem', 'Annual statements', 'high'],
  ['societe', 'Translation', 'medium'],
  ['muster', 'Cash machine parts', 'low'],
  ['mithal', 'Sign-in codes by text', 'critical'],
  ['long', 'Paper records', 'medium'],
  ['phantom', 'Member support desk', 'high'],
];

// Late in the alphabet, so that the register opens on suppliers that have results.
const prefixes = [
  'Ruritania',
  'Shangri-La',
  'Tomorrowland',
  'Unicorn',
  'Utopia',
  'Wonderland',
  'Xanadu',
  'Zenda',
];

const trades: [trade: string, service: string, Tier | ''][] = [
  ['Archives', 'Off-site records', 'medium'],
  ['Catering', 'Staff canteen', 'low'],
  ['Cleaning', 'Branch cleaning', 'low'],
  ['Collections', 'Debt recovery', 'high'],
  ['Couriers', 'Secure post', 'medium'],
  ['Events', 'Member meetings', ''],
  ['Printing', 'Statements', 'medium'],
  ['Recruitment', 'Temporary staff', 'low'],
  ['Surveyors', 'Valuations', 'medium'],
];

const owners = ['Finance', 'IT Operations', 'Legal', 'People Team', 'Procurement'];
const ownerOf = (name: string) => owners[Math.floor(chance(name, 'owner') * owners.length)];

function listOf(stage: Stage) {
  const withAccounts = known.map(([key, service, tier, notes]) => {
    const name = demoCompanies.find((company) => company.key === key)?.companyName ?? key;
    const address = `security@${key}.example`;
    return [
      name,
      `${key}.example`,
      'Security Team',
      address,
      service,
      ownerOf(name),
      tier,
      '',
      notes,
    ];
  });

  const others = prefixes.flatMap((prefix) =>
    trades
      .filter(([trade]) => chance(prefix, trade) < 0.5)
      .map(([trade, service, tier]) => {
        const name = `${prefix} ${trade}`;
        const domain = `${prefix}-${trade}.example`.toLowerCase();
        const address = chance(name, 'contact') < 0.9 ? `accounts@${domain}` : '';
        const review = tier && stage.date(Math.round(chance(name, 'review') * 300) - 50);
        return [name, domain, address && 'Accounts', address, service, ownerOf(name), tier, review];
      }),
  );

  const header = [
    'Supplier',
    'Website',
    'Contact',
    'Email',
    'Service',
    'Owner',
    'Tier',
    'Next review',
    'Notes',
  ];
  return [header, ...withAccounts, ...others].map((cells) => cells.join(';')).join('\r\n');
}

/** The buyer brings the spreadsheet that it kept before. */
export async function importRegister(stage: Stage) {
  const { client } = await stage.company('buyer');
  const file = { name: 'suppliers.csv', bytes: new TextEncoder().encode(listOf(stage)) };
  const { errors } = await client.call('POST /api/suppliers/import', { body: {}, file });
  if (errors[0]) throw new Error(`The demo's supplier list is faulty: ${errors[0].message}`);

  await client.call('PUT /api/suppliers/schedule', {
    body: {
      tiers: [
        {
          tier: 'critical',
          months: 6,
          automatic: true,
          questionnaireId: 'security_assessment',
          daysToAnswer: 21,
        },
      ],
    },
  });
}

/** One action asks all of a kind of supplier. */
export async function sendToCollectors(stage: Stage) {
  const { client } = await stage.company('buyer');
  const supplierIds = await client.call('GET /api/suppliers/ids', {
    query: { search: 'Debt recovery' },
  });
  await client.call('POST /api/suppliers/send', {
    body: {
      supplierIds,
      dueDate: stage.date(18),
      notes: "We are reviewing every firm that holds our members' account details.",
    },
  });
}
