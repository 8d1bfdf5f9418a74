import type { Stage } from './stage';

const bytesOf = (lines: string[]) => new TextEncoder().encode(lines.join('\r\n'));

const ownQuestionnaire = [
  'ID,Section,Question,Answer,Comment',
  'AC-1,Access,Do administrators use a second factor?,Yes,Hardware keys.',
  'AC-2,Access,Is access reviewed every quarter?,Yes,',
  'AC-3,Access,Are leavers removed within a day?,No,Within a week.',
  'DR-1,Recovery,Are backups kept in a second region?,Yes,',
  'DR-2,Recovery,Is recovery rehearsed each year?,,',
];

export const blankPdf = bytesOf([
  '%PDF-1.4',
  '1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj',
  '2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj',
  '3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]>>endobj',
  'trailer<</Root 1 0 R>>',
  '%%EOF',
]);

/** Two large suppliers that will never sign in, with one review of each kind between them. */
export async function recordReviews(stage: Stage) {
  const { client } = await stage.company('buyer');
  const add = async (name: string, service: string) => {
    const body = { name, service, tier: 'critical', owner: 'IT Operations' } as const;
    return { supplierId: (await client.call('POST /api/suppliers', { body })).id };
  };
  const record = 'POST /api/suppliers/:supplierId/recorded-reviews';

  const params = await add('Vaporous Cloud', 'Compute and storage');
  await client.call(record, {
    params,
    body: { source: 'past', reviewedOn: stage.date(-380), outcome: 'approved', score: 88 },
  });
  const { id } = await client.call('POST /api/suppliers/:supplierId/documents', {
    params,
    file: { name: 'soc2.pdf', bytes: blankPdf },
    body: {
      title: 'SOC 2 Type II report',
      category: 'soc2_type2_report',
      issuer: 'Example Assurance',
      periodStart: stage.date(-710),
      issueDate: stage.date(-345),
      expiryDate: stage.date(20),
      opinion: 'unqualified',
      exceptions: 'Two of 40 sampled leavers kept their access for over a week.',
      customerControls: 'Second factors for our own users, and rotating our keys.',
    },
  });
  await client.call(record, {
    params,
    body: {
      source: 'documents',
      documentIds: [id],
      reviewedOn: stage.date(-30),
      score: 92,
      outcome: 'approved_with_conditions',
      conditions: 'We obtain the next report when it is issued.',
    },
  });

  await client.call('POST /api/suppliers/:supplierId/reviews', {
    params: await add('Wispy Mail', 'Mail and calendars'),
    body: {},
    file: { name: 'Cloud self-assessment.csv', bytes: bytesOf(ownQuestionnaire) },
  });
}
