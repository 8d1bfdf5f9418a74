// Which company's webhooks hear of an internal event, and in which public words.
import { campaignRequestPath } from '@attestry/contracts/assessments';
import type { EventPayload } from '@attestry/contracts/events';
import type { WebhookData, WebhookEventType } from '@attestry/contracts/notify';
import type { NotifyEvent } from '../messages/message';

/** Its `url` is still a path. One that starts with `~` is in the company's own dashboard. */
export type Announcement = {
  [Type in WebhookEventType]: { vendorId: string | null; type: Type; data: WebhookData<Type> };
}[WebhookEventType];

type Assessment = EventPayload<'assessment.started'>;
type Finding = EventPayload<'finding.overdue'>;

function partiesTo(it: Assessment, query = '') {
  const data = {
    assessmentId: it.assessmentId,
    buyerName: it.requestorCompanyName,
    supplierName: it.targetCompanyName,
    url: `/risk-assessment/${it.assessmentId}${query}`,
  };
  return [
    { vendorId: it.requestorVendorId, data: { ...data, side: 'requestor' } },
    { vendorId: it.targetVendorId, data: { ...data, side: 'target' } },
  ] as const;
}

type Party = ReturnType<typeof partiesTo>[number];

const tell = <Type extends WebhookEventType>(
  parties: readonly Party[],
  type: Type,
  more: Omit<WebhookData<Type>, keyof Party['data']>,
) =>
  parties.map(
    ({ vendorId, data }) => ({ vendorId, type, data: { ...data, ...more } }) as Announcement,
  );

const findingOf = ({ findingId, title, severity, owner, findingDueDate: dueDate }: Finding) => ({
  findingId,
  title,
  severity,
  owner,
  dueDate,
});

const partiesToFinding = (it: Finding) => partiesTo(it, `?tab=findings&finding=${it.findingId}`);

const aboutFinding =
  (type: Exclude<Extract<WebhookEventType, `finding.${string}`>, 'finding.accepted'>) =>
  (it: Finding) =>
    tell(partiesToFinding(it), type, findingOf(it));

export const announcements: {
  [Type in NotifyEvent]?: (event: EventPayload<Type>) => Announcement[];
} = {
  'assessment.invited': (it) =>
    tell([partiesTo(it)[1]], 'assessment.received', { dueDate: it.dueDate }),
  'assessment.completed': (it) =>
    tell(partiesTo(it), 'assessment.completed', {
      score: it.finalScore,
      grade: it.overallGrade,
      failedMustPass: it.failedMustPass ?? 0,
      revision: it.revision ?? 1,
    }),
  'assessment.declined': (it) => tell(partiesTo(it), 'assessment.declined', {}),
  'assessment.expired': (it) => tell(partiesTo(it), 'assessment.expired', {}),
  'review.returned': (it) => tell(partiesTo(it), 'assessment.returned', {}),
  'review.decided': (it) =>
    tell(it.shared ? partiesTo(it) : [partiesTo(it)[0]], 'assessment.decided', {
      outcome: it.outcome,
    }),

  'finding.raised': aboutFinding('finding.raised'),
  'finding.commented': (it) => (it.from === 'target' ? aboutFinding('finding.answered')(it) : []),
  'finding.overdue': aboutFinding('finding.overdue'),
  'finding.resolved': aboutFinding('finding.resolved'),
  'finding.reopened': aboutFinding('finding.reopened'),
  'finding.acceptance-ended': aboutFinding('finding.reopened'),
  'finding.accepted': (it) =>
    tell(partiesToFinding(it), 'finding.accepted', {
      ...findingOf(it),
      acceptedUntil: it.acceptedUntil,
    }),

  'campaign.asked': (it) => [
    {
      vendorId: it.isReminder ? null : it.targetVendorId,
      type: 'campaign.received',
      data: { ...it, buyerName: it.requestorCompanyName, url: campaignRequestPath(it.requestId) },
    },
  ],
  'campaign.answered': (it) => [
    {
      vendorId: it.buyerVendorId,
      type: 'campaign.answered',
      data: { ...it, url: `~/campaigns/${it.campaignId}` },
    },
  ],

  'evidence.lapsed': (it) =>
    tell([partiesTo(it, '?tab=evidence')[0]], 'evidence.lapsed', {
      titles: it.titles,
      evidenceScore: it.evidenceScore.to,
    }),
  'evidence.expiring': (it) => [
    {
      vendorId: it.vendorId,
      type: 'evidence.expiring',
      data: { ...it, url: '~/evidence' },
    },
  ],
  'document-access.requested': (it) => [
    {
      vendorId: it.vendorId,
      type: 'document.requested',
      data: {
        ...it,
        requestId: it.accessRequestId,
        title: it.documentTitle,
        requesterName: it.requesterCompanyName,
        granted: Boolean(it.grantedBy),
        url: '~/documents?tab=requests',
      },
    },
  ],
};
