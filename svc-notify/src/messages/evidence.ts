import { writeDate } from '@attestry/contracts';
import { mailAndBell, type EventsAbout, type Messages } from './message';
import { pathOf, toBuyer } from './review';

const list = new Intl.ListFormat('en-GB');
const quoted = (titles: string[]) => list.format(titles.map((title) => `“${title}”`));

function when(daysLeft: number) {
  if (daysLeft === 0) return 'today';
  return daysLeft === 1 ? 'tomorrow' : `in ${daysLeft} days`;
}

export const evidenceMessages: Messages<EventsAbout<'evidence'>> = {
  async 'evidence.expiring'(
    { vendorId, titles, daysLeft, currentUntil, evidenceScore },
    findCompany,
  ) {
    const isOne = titles.length === 1;
    const what = isOne ? quoted(titles) : `${titles.length} documents`;
    const event =
      daysLeft < 0
        ? `${isOne ? 'has' : 'have'} expired`
        : `${isOne ? 'expires' : 'expire'} ${when(daysLeft)}`;
    const cost = evidenceScore
      ? ` After that, your evidence-backed score is ${evidenceScore.to}% instead of ${evidenceScore.from}%.`
      : '';
    const company = await findCompany(vendorId);
    if (!company) return [];

    return [
      {
        ...mailAndBell({ membersOf: vendorId, atLeast: 'editor' }),
        subject: `${what} ${event}`,
        summary: `The last day on which ${quoted(titles)} ${isOne ? 'counts' : 'count'} as evidence is ${writeDate(currentUntil)}.${cost}`,
        details: ['Upload the new version, and cite it for the same answers.'],
        action: { label: 'Renew your evidence', path: `/dashboard/${company.uniqueId}/evidence` },
      },
    ];
  },

  'evidence.lapsed': (it) => [
    {
      ...toBuyer(it),
      subject: `Evidence from ${it.targetCompanyName} has lapsed`,
      summary: `${quoted(it.titles)} ${it.titles.length === 1 ? 'is' : 'are'} no longer current, so the evidence-backed score of their assessment has fallen from ${it.evidenceScore.from}% to ${it.evidenceScore.to}%.`,
      action: { label: 'See the evidence', path: pathOf(it, '?tab=evidence') },
    },
  ],

  'evidence.profile-fell'({ buyerVendorId, companyName, uniqueId, grade, evidenceScore }) {
    const falls = [
      grade && `its self-assessed grade has fallen from ${grade.from} to ${grade.to}`,
      evidenceScore &&
        `its evidence-backed score has fallen from ${evidenceScore.from}% to ${evidenceScore.to}%`,
    ].filter((fall) => fall !== null);

    return [
      {
        ...mailAndBell({ membersOf: buyerVendorId, atLeast: 'editor' }),
        subject: grade
          ? `The grade of ${companyName} has fallen to ${grade.to}`
          : `Less of the profile of ${companyName} is backed by evidence`,
        summary: `On the public profile of ${companyName}, ${falls.join(', and ')}.`,
        action: { label: 'See the profile', path: `/profile/${uniqueId}` },
        footnote: 'You get this because the company is in your portfolio.',
      },
    ];
  },
};
