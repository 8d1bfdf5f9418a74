import type { Stage } from './stage';

const version = 'Which version do you run, and where?';

const answers = [
  {
    of: 'pretend',
    status: 'affected',
    note: 'Our payslip export uses it. A fix goes out tonight.',
  },
  { of: 'makebelieve', status: 'fixed', note: 'Patched this morning. Our logs show no misuse.' },
  { of: 'fictive', status: 'not_affected', note: 'We do not use it.' },
  { of: 'placeholder', status: 'investigating', note: 'We are asking our own suppliers.' },
  { of: 'fable', status: 'not_affected' },
  { of: 'societe', status: 'not_affected' },
] as const;

/** The supplier that has a login is among those that have yet to answer. */
const silent = ['supplier', 'mockturtle', 'nowhere', 'mithal', 'long'];

/** A campaign about a made-up flaw, half answered. */
export async function runCampaign(stage: Stage) {
  const { client: buyer, id: vendorId } = await stage.company('buyer');
  const { items } = await buyer.call('GET /api/vendors/:vendorId/assessment-companies', {
    params: { vendorId },
    query: { pageSize: 200 },
  });
  const asked = [...answers.map(({ of }) => of), ...silent].map((key) => stage.companies.get(key));
  const supplierIds = items
    .filter(
      ({ name, contactEmail }) =>
        name === 'Vaporous Cloud' || asked.some((company) => company?.email === contactEmail),
    )
    .map(({ id }) => id);

  await buyer.call('POST /api/campaigns', {
    body: {
      title: 'Remote code execution in ExampleTransfer',
      description:
        'Versions before 9.4.2 of this file transfer server can be taken over without signing in. Tell us whether you, or anyone who handles our data for you, runs it.',
      questions: [version],
      dueDate: stage.date(1),
      supplierIds,
    },
  });

  for (const { of, ...answer } of answers) {
    const { client } = await stage.company(of);
    const [request] = (await client.call('GET /api/campaign-requests')).items;
    const runsIt = answer.status === 'affected' || answer.status === 'fixed';
    await client.call('POST /api/campaign-requests/:requestId/answers', {
      params: { requestId: request?.id ?? '' },
      body: {
        ...answer,
        answers: runsIt ? [{ question: version, answer: '9.3, on one server.' }] : [],
      },
    });
  }
}
