import type { AnswerAudience, DocumentCategory } from '@attestry/contracts/catalog';
import { pngOf } from '../robot/png';
import type { Company } from '../robot/robot';
import { approve } from './profiles';
import type { Stage } from './stage';

const cloud = [
  [0.32, 0.56, 0.13],
  [0.49, 0.45, 0.17],
  [0.68, 0.56, 0.13],
] as const;

const logo = () =>
  pngOf(512, (x, y) => {
    const inBase = x > 0.32 && x < 0.68 && y > 0.52 && y < 0.69;
    const inCloud = inBase || cloud.some(([cx, cy, radius]) => Math.hypot(x - cx, y - cy) < radius);
    return inCloud ? [255, 255, 255] : [12, Math.round(150 - 50 * y), Math.round(190 - 30 * y)];
  });

/** An answer that starts with "Yes." or "No." is that choice, with the rest as its comment. */
type Row = [question: string, answer: string, evidence?: DocumentCategory];

const answers: [topic: string, AnswerAudience, Row[]][] = [
  [
    'Access control',
    'public',
    [
      [
        'Can our staff sign in through our own identity provider?',
        'Yes. SAML 2.0 and OpenID Connect are in every plan, with SCIM for leavers.',
      ],
      [
        'Who at your company can reach our data?',
        'Nine on-call engineers, with a hardware key and for one ticket at a time. You can read the log of each session.',
        'security_policy',
      ],
    ],
  ],
  [
    'Assurance',
    'public',
    [
      [
        'Is the hosting service itself in the scope of your audits?',
        'Yes. Both data centres, the control panel and the support desk.',
        'soc2_type2_report',
      ],
    ],
  ],
  [
    'Assurance',
    'approved',
    [
      [
        'What did your last penetration test find?',
        'No critical or high findings. Three medium ones were mended within 21 days, and tested again.',
        'penetration_test',
      ],
    ],
  ],
  [
    'Data protection',
    'public',
    [
      [
        'Where is our data held?',
        'In Amsterdam, with a copy in Frankfurt. It does not leave the European Union.',
        'security_policy',
      ],
      [
        'Can we bring our own encryption keys?',
        'Yes. Volumes use AES-256, under your key or ours.',
        'soc2_type2_report',
      ],
      [
        'Do you train models on customers’ data?',
        'No. Our contract forbids it, for us and for our subprocessors.',
      ],
      [
        'What happens to our data when we leave?',
        'You can export it for 30 days. We then erase it, and confirm that in writing.',
      ],
    ],
  ],
  [
    'Incidents',
    'public',
    [
      [
        'How soon would you tell us of a breach?',
        'Within 24 hours of confirming it, by telephone and in writing.',
        'incident_response_plan',
      ],
    ],
  ],
  [
    'Incidents',
    'approved',
    [
      [
        'Have you had a reportable incident in the last three years?',
        'No. One outage of 47 minutes last spring exposed no data.',
      ],
    ],
  ],
  [
    'Resilience',
    'public',
    [
      [
        'What are your recovery objectives?',
        'Service is back within four hours, with at most 15 minutes of data lost.',
      ],
      [
        'Do you rehearse the loss of a data centre?',
        'Yes. Twice a year, with live traffic.',
        'soc2_type2_report',
      ],
    ],
  ],
  [
    'Staff',
    'public',
    [
      [
        'Are your staff screened before they start?',
        'Yes. Identity, references and criminal record, and again every three years.',
        'security_policy',
      ],
    ],
  ],
];

const subprocessors = [
  [
    'Notional Data Centres',
    'Colocation',
    'Houses our servers. It has no access to what is on them.',
    'Netherlands, Germany',
  ],
  [
    'Example Mail Relay',
    'Email',
    'Delivers alerts and invoices to your named contacts.',
    'Ireland',
  ],
  ['Illustrative Support Desk', 'Support', 'Holds the tickets that you send us.', 'Germany'],
] as const;

async function addSubprocessors(
  { id: vendorId, client }: Company,
  rows: readonly (typeof subprocessors)[number][],
) {
  for (const [partnerName, partnerType, description, location] of rows) {
    await client.call('POST /api/vendor-partners', {
      body: { vendorId, partnerName, partnerType, description, location, isSubprocessor: true },
    });
  }
}

async function publishAnswers({ id: vendorId, client }: Company) {
  const documents = await client.call('GET /api/vendors/:vendorId/documents', {
    params: { vendorId },
  });
  for (const [topic, audience, rows] of answers) {
    const written = [];
    for (const [question, words, evidence] of rows) {
      const value = (['Yes', 'No'] as const).find((choice) => words.startsWith(`${choice}. `));
      const stated = value ? { value, comment: words.slice(value.length + 2) } : { text: words };
      const documentIds = documents.items
        .filter(({ category }) => category === evidence)
        .map(({ id }) => id);
      written.push(
        await client.call('POST /api/answer-library', {
          body: { question, ...stated, documentIds },
        }),
      );
    }
    await client.call('POST /api/answer-library/published', {
      body: { topic, audience, answers: written },
    });
  }
}

/** The supplier builds its trust page over the months, so that its updates have their dates. */
export async function growTrustPage(stage: Stage, daysAgo: number) {
  const supplier = await stage.company('supplier');
  const { client } = supplier;
  const post = (title: string, text: string, announcesSubprocessors = false) =>
    client.call('POST /api/trust-page/updates', { body: { title, text, announcesSubprocessors } });

  if (daysAgo === 80) {
    await client.call('PUT /api/trust-page/logo', {
      body: {},
      file: { name: 'logo.png', bytes: logo() },
    });
    await client.call('PUT /api/trust-page/address', { body: { slug: 'sample-cloud' } });
    await approve(stage, supplier);
    await addSubprocessors(supplier, subprocessors.slice(0, 2));
    await post(
      'Our subprocessors are now listed here',
      'We will announce a new one 30 days before it handles any data.',
      true,
    );
  } else if (daysAgo === 45) {
    await publishAnswers(supplier);
    await post(
      'Answers to what you ask most',
      'Search them before you send a questionnaire. It may save us both a week.',
    );
  } else if (daysAgo === 20) {
    await addSubprocessors(supplier, subprocessors.slice(2));
    await post(
      'A new subprocessor for support',
      'Illustrative Support Desk, in Germany, will hold support tickets from next month.',
      true,
    );
  } else if (daysAgo === 3) {
    await post(
      'Not affected by the Example Gateway flaw',
      'We do not run that product, and our subprocessors have confirmed the same.',
    );
  }
}

/** Its readers: a subscriber, an approved domain, and a share that waits. */
export async function inviteReaders(stage: Stage) {
  const { id: vendorId, uniqueId, client } = await stage.company('supplier');
  const [visitor, email] = [stage.robot.visitor(), 'vendor-risk@buyer.example'];
  await visitor.call('POST /api/vendors/:uniqueId/subscriptions', {
    params: { uniqueId },
    body: { email },
  });
  const { found: token } = await stage.robot.mailbox.next(email, /confirm=([\w-]+)/);
  await visitor.call('POST /api/subscriptions/confirm', { body: { token } });

  await client.call('POST /api/document-requests/domains', {
    body: { domain: 'placeholder.example', days: 90 },
  });
  const { items } = await client.call('GET /api/vendors/:vendorId/documents', {
    params: { vendorId },
  });
  await client.call('POST /api/document-shares', {
    body: {
      email: 'procurement@prospect.example',
      documentIds: items
        .filter(({ visibility }) => visibility === 'on_request')
        .map(({ id }) => id),
      message: 'As promised on our call.',
    },
  });
}
