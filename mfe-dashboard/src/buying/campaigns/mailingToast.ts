import type { CampaignMailing } from '@attestry/contracts/assessments';
import { formatNumber, plural } from '@attestry/ui';

const reasons: Record<CampaignMailing['skipped'][number]['reason'], string> = {
  no_contact: 'No contact',
  own_address: 'Your own address',
  limit: 'Over the daily limit of a company that is not listed',
  recent: 'Mailed within the last hour',
  enough: 'Mailed ten times already',
};

export const mailingToast = ({ mailed, skipped }: CampaignMailing) => ({
  title: mailed > 0 ? `${plural(mailed, 'Email')} Queued` : 'Nobody Was Mailed',
  description:
    skipped.map(({ reason, count }) => `${reasons[reason]}: ${formatNumber(count)}.`).join(' ') ||
    undefined,
});
