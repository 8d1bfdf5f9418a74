import { days, type Env, type MovableClock } from '@attestry/service-kit';
import { randomBytes } from 'node:crypto';
import type { Platform } from '../platform/platform';
import { runCampaign } from './campaign';
import { demoCompanies } from './companies';
import { answerCustomerFiles } from './customer-files';
import { reviewEvidence } from './evidence';
import { exchanges, playExchange } from './exchanges';
import { correctAnAnswer } from './library';
import { approve, browse, join } from './profiles';
import { runProgramme } from './programme';
import { recordReviews } from './recorded-reviews';
import { fillInRegister } from './register-details';
import { giveAdminWork, requestDocuments } from './requests';
import { playReviews } from './reviews';
import { answersOf, Stage } from './stage';
import { buildTeams } from './teams';
import { growTrustPage, inviteReaders } from './trust-page';

export interface DemoLogin {
  role: string;
  email: string;
  code: string;
}

/** On each of these days, so many companies have joined. */
const timeline = [
  { daysAgo: 120, joined: 9 },
  { daysAgo: 80, joined: 14 },
  { daysAgo: 45, joined: 26 },
  { daysAgo: 20, joined: 31 },
  { daysAgo: 10, joined: 34 },
  { daysAgo: 3, joined: 38 },
  { daysAgo: 0, joined: 40 },
];
const listed = 36;

/** The two that have logins read their notifications now and then, so only recent ones wait. */
async function readNotifications(stage: Stage) {
  for (const key of ['buyer', 'supplier']) {
    await (await stage.company(key)).client.call('POST /api/notifications/read-all');
  }
}

async function play(stage: Stage) {
  for (const { daysAgo, joined } of timeline) {
    await stage.moveTo(daysAgo);
    if (daysAgo === 3) await readNotifications(stage);

    for (const demo of demoCompanies.slice(stage.companies.size, joined)) {
      const company = await join(stage, demo, daysAgo);
      if (stage.companies.size <= listed) await approve(stage, company);
    }
    // The two that have logins improve as time passes, which gives them a score history.
    for (const { key, maturity } of demoCompanies.slice(0, 2)) {
      if (daysAgo < 10) continue;
      await stage.robot.answerProfile(
        await stage.company(key),
        answersOf(key, maturity - daysAgo / 300),
      );
    }
    for (const exchange of exchanges)
      if (exchange.daysAgo === daysAgo) await playExchange(stage, exchange);
    await runProgramme(stage, daysAgo);
    await playReviews(stage, daysAgo);
    await growTrustPage(stage, daysAgo);
  }

  await reviewEvidence(stage);
  await correctAnAnswer(stage);
  await answerCustomerFiles(stage);
  await recordReviews(stage);
  await runCampaign(stage);
  await requestDocuments(stage);
  await inviteReaders(stage);
  await giveAdminWork(stage);
  await browse(stage);
}

/** Plays four months of use against the product's own API. */
export async function seedDemo(
  clock: MovableClock,
  start: (settings: Env) => Promise<Platform>,
): Promise<DemoLogin[]> {
  const admin = {
    role: 'Admin',
    email: 'admin@attestry.example',
    code: randomBytes(10).toString('hex'),
  };
  clock.advance(-days(365));
  const platform = await start({ ADMIN_EMAIL: admin.email, ADMIN_CODE: admin.code });

  try {
    const stage = new Stage(platform, clock, admin.code);
    await play(stage);
    const viewer = await buildTeams(stage);
    await fillInRegister(stage);
    await platform.catchUp();

    const login = async (role: string, key: string) => {
      const { email, editCode } = await stage.company(key);
      return { role, email, code: editCode };
    };
    return [
      await login('Buyer', 'buyer'),
      await login('Supplier', 'supplier'),
      { role: 'Viewer', email: viewer.email, code: viewer.editCode },
      admin,
    ];
  } finally {
    await platform.stop();
  }
}
