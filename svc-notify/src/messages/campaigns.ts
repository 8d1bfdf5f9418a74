import { writeDate } from '@attestry/contracts';
import { campaignRequestPath, recipientStatusLabels } from '@attestry/contracts/assessments';
import { toContact } from './assessments';
import { mailAndBell, type EventsAbout, type Messages } from './message';
import { whoIsAsking } from './phrases';

export const campaignMessages: Messages<EventsAbout<'campaign'>> = {
  'campaign.asked': (it) => [
    {
      ...toContact(it),
      subject: `${it.isReminder ? 'Reminder: ' : ''}${it.requestorCompanyName} asks: ${it.title}`,
      summary: `${it.requestorCompanyName} needs to know by ${writeDate(it.dueDate)} whether ${it.targetCompanyName} is affected.`,
      quote: { label: 'Their message', text: it.message },
      details: [
        'It takes about a minute, needs no password, and you can update your answer later.',
      ],
      action: { label: 'Answer the question', path: campaignRequestPath(it.requestId) },
      footnote: whoIsAsking(it.requestorMailDomain, it.requestorReviewed),
    },
  ],

  // The board shows every answer. Only bad news, and its end, is worth a mail for each supplier.
  async 'campaign.answered'(it, findCompany) {
    const isNews = (it.status === 'affected') !== (it.previousStatus === 'affected');
    const company = isNews && !it.enteredByBuyer && (await findCompany(it.buyerVendorId));
    if (!company) return [];
    const status = recipientStatusLabels[it.status].toLowerCase();
    return [
      {
        ...mailAndBell({ membersOf: it.buyerVendorId, atLeast: 'editor' }),
        subject: `${it.supplierName} answers “${status}”`,
        summary: `${it.supplierName} has answered “${status}” to your campaign “${it.title}”.`,
        quote: { label: 'Their note', text: it.message },
        action: {
          label: 'Open the campaign',
          path: `/dashboard/${company.uniqueId}/campaigns/${it.campaignId}`,
        },
      },
    ];
  },
};
