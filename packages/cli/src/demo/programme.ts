import type { DecisionOutcome, Severity } from '@attestry/contracts/assessments';
import { importRegister, sendToCollectors } from './register';
import type { Stage } from './stage';

interface DemoFinding {
  title: string;
  severity: Severity;
  /** In days from today, as is `acceptedFor`. */
  due: number;
  answer?: string;
  resolved?: true;
  acceptedFor?: number;
}

interface DemoReview {
  of: string;
  daysAgo: number;
  outcome: DecisionOutcome;
  reason: string;
  conditions?: string;
  findings?: DemoFinding[];
}

const approved = (of: string, daysAgo: number, findings?: DemoFinding[]): DemoReview => ({
  of,
  daysAgo,
  outcome: 'approved',
  reason: 'None of the gaps touches the data that we share with them.',
  findings,
});

/** The buyer has not yet read the other completed assessments. */
const reviews: DemoReview[] = [
  approved('supplier', 120, [
    {
      title: 'No recent restore test',
      severity: 'medium',
      due: -60,
      answer: 'We restored a full copy last week.',
      resolved: true,
    },
  ]),
  approved('makebelieve', 80),
  approved('fictive', 80),
  approved('placeholder', 80),
  {
    of: 'pretend',
    daysAgo: 80,
    outcome: 'approved_with_conditions',
    reason: 'Payroll cannot move this year, and the gaps can be closed.',
    conditions: 'Review access to our payroll data every quarter.',
    findings: [{ title: 'Access is not reviewed', severity: 'high', due: -12 }],
  },
  {
    of: 'mockturtle',
    daysAgo: 80,
    outcome: 'approved_with_conditions',
    reason: 'They see addresses only.',
    conditions: 'Close the main gaps, and answer again within three months.',
  },
  approved('fable', 45, [
    { title: 'No yearly penetration test', severity: 'low', due: -10, acceptedFor: 9 },
  ]),
  approved('societe', 45),
  approved('nowhere', 45),
  approved('long', 45),
  {
    of: 'lorem',
    daysAgo: 45,
    outcome: 'rejected',
    reason: "Too few controls for a firm that would hold every member's statement.",
  },
  {
    of: 'mithal',
    daysAgo: 20,
    outcome: 'approved_with_conditions',
    reason: 'Sign-in codes expire within minutes, which limits the harm.',
    conditions: 'Delete message contents after 30 days.',
    findings: [
      {
        title: 'Messages are kept indefinitely',
        severity: 'critical',
        due: 12,
        answer: 'They are now deleted after 30 days.',
      },
    ],
  },
];

async function review(stage: Stage, { of, findings = [], ...decision }: DemoReview) {
  const { client: buyer } = await stage.company('buyer');
  const supplier = await stage.company(of);
  const { items } = await buyer.call('GET /api/risk-assessments', {
    query: { type: 'sent', status: 'completed', search: supplier.email },
  });
  const assessment = { assessmentId: items[0]?.id ?? '' };

  for (const { title, severity, due, answer, resolved, acceptedFor } of findings) {
    const raised = await buyer.call('POST /api/risk-assessments/:assessmentId/findings', {
      params: assessment,
      body: { title, severity, owner: 'Security Team', dueDate: stage.date(due) },
    });
    const params = { findingId: raised.findings.find((one) => one.title === title)?.id ?? '' };
    if (answer) {
      const body = { text: answer };
      await supplier.client.call('POST /api/findings/:findingId/messages', { params, body });
    }
    if (resolved) await buyer.call('POST /api/findings/:findingId/resolve', { params, body: {} });
    if (acceptedFor) {
      const body = { reason: 'They hold only signed contracts.', until: stage.date(acceptedFor) };
      await buyer.call('POST /api/findings/:findingId/accept', { params, body });
    }
  }

  const { outcome, reason, conditions } = decision;
  await buyer.call('POST /api/risk-assessments/:assessmentId/decisions', {
    params: assessment,
    body: { outcome, reason, conditions },
  });
}

/** What the buyer's analyst does on one day, after that day's exchanges. */
export async function runProgramme(stage: Stage, daysAgo: number) {
  if (daysAgo === 120) await importRegister(stage);
  if (daysAgo === 20) await sendToCollectors(stage);
  for (const one of reviews) if (one.daysAgo === daysAgo) await review(stage, one);
}
