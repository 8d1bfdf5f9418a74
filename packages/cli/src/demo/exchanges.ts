import { demoCompanies } from './companies';
import { citationsOf } from './evidence';
import { answersOf, type Stage } from './stage';

interface Exchange {
  from: string;
  /** A demo company's key. Any other has no account, and is invited by its address. */
  to: string;
  daysAgo: number;
  /** In days from today. */
  due?: number;
  outcome: 'unsent' | 'unanswered' | 'completed' | 'declined' | 'cancelled' | { answered: number };
  /** Added to the supplier's maturity, so that a reassessment has changes to show. */
  progress?: number;
}

const completedForBuyer = [
  'makebelieve',
  'fictive',
  'placeholder',
  'pretend',
  'mockturtle',
  'dummy',
  'fable',
  'lorem',
  'societe',
  'nowhere',
  'muster',
  'mithal',
  'long',
];

/** Between them, every state: the oldest open one has expired, and another is overdue. */
export const exchanges: Exchange[] = [
  { from: 'buyer', to: 'supplier', daysAgo: 120, due: -90, outcome: 'completed' },
  { from: 'buyer', to: 'specimen', daysAgo: 120, due: -90, outcome: { answered: 20 } },
  ...completedForBuyer.map((to, i): Exchange => ({
    from: 'buyer',
    to,
    daysAgo: i < 5 ? 80 : 45,
    due: -10,
    outcome: 'completed',
  })),
  { from: 'fictive', to: 'supplier', daysAgo: 45, due: -15, outcome: 'completed' },
  { from: 'buyer', to: 'hypothetical', daysAgo: 45, due: -6, outcome: { answered: 9 } },
  { from: 'buyer', to: 'storybook', daysAgo: 20, due: 10, outcome: 'declined' },
  { from: 'buyer', to: 'notional', daysAgo: 20, due: 10, outcome: 'cancelled' },
  { from: 'supplier', to: 'imaginary', daysAgo: 20, due: 10, outcome: 'completed' },
  { from: 'placeholder', to: 'supplier', daysAgo: 10, due: 20, outcome: { answered: 14 } },
  { from: 'buyer', to: 'imaginary', daysAgo: 10, due: 20, outcome: { answered: 27 } },
  { from: 'theoretical', to: 'buyer', daysAgo: 3, due: 27, outcome: 'unanswered' },
  { from: 'buyer', to: 'supplier', daysAgo: 3, due: 27, outcome: 'unanswered' },
  { from: 'buyer', to: 'Unregistered', daysAgo: 20, outcome: 'unanswered' },
  { from: 'buyer', to: 'mockturtle', daysAgo: 3, due: 27, outcome: 'completed', progress: 0.2 },
  { from: 'buyer', to: 'Someday', daysAgo: 0, due: 30, outcome: 'unsent' },
];

async function answer(stage: Stage, exchange: Exchange, assessmentId: string) {
  const { to, outcome, progress = 0 } = exchange;
  const supplier = await stage.company(to);
  const maturity = demoCompanies.find(({ key }) => key === to)?.maturity ?? 0;
  const choose = answersOf(to, maturity + progress);
  const answered = typeof outcome === 'object' ? outcome.answered : Infinity;

  await stage.robot.answerAssessment(
    supplier,
    assessmentId,
    (position) => (position < answered ? choose(position) : undefined),
    {
      comments: {
        1:
          choose(0) === 'Yes'
            ? 'Our identity provider enforces this, with no exceptions for staff.'
            : 'We are rolling this out, and mean to finish next quarter.',
      },
      evidence: await citationsOf(stage, supplier, 'security_assessment'),
    },
  );
}

export async function playExchange(stage: Stage, exchange: Exchange) {
  const { to, due, outcome } = exchange;
  const buyer = await stage.company(exchange.from);
  const target = stage.companies.get(to);
  const form = {
    targetVendorId: target?.id,
    targetCompanyName: target?.companyName ?? `${to} Supplies`,
    targetContactName: 'Security Team',
    targetContactEmail: `security@${to.toLowerCase()}.example`,
    dueDate: due === undefined ? undefined : stage.date(due),
    notes: 'This is our yearly review of suppliers that handle customer data.',
  };
  if (outcome === 'unsent')
    return void (await buyer.client.call('POST /api/risk-assessments', { body: form }));

  const { id: assessmentId } = await stage.robot.sendAssessment(buyer, form);
  const params = { assessmentId };
  if (outcome === 'cancelled') {
    await buyer.client.call('POST /api/risk-assessments/:assessmentId/cancel', { params });
  } else if (outcome === 'declined') {
    const { client } = await stage.company(to);
    const body = { reason: 'Our contract with you ends this month.' };
    await client.call('POST /api/risk-assessments/:assessmentId/decline', { params, body });
  } else if (outcome !== 'unanswered') {
    await answer(stage, exchange, assessmentId);
  }
}
