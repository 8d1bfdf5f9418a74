import { writeTime } from '@attestry/contracts';
import type { CompanyFacts } from '@attestry/contracts/vendors';
import { mailAndBell, person, type EventsAbout, type Messages } from './message';
import { whoIsAsking } from './phrases';

const nameOf = (owner?: CompanyFacts) => owner?.companyName || 'The owner';

const profileOf = (owner: CompanyFacts | undefined, label: string) => ({
  label,
  path: owner ? `/profile/${owner.uniqueId}` : '/search',
});

/** By account, so that an answer follows a person who has since changed their address. */
const toRequester = (request: { requesterVendorId: string; requesterAccountId: string }) =>
  mailAndBell({ membersOf: request.requesterVendorId, accountId: request.requesterAccountId });

interface Step {
  accessRequestId: string;
  documentTitle: string;
  together?: { firstRequestId: string; titles: string[] };
}

const list = new Intl.ListFormat('en');

function describe(titles: string[]) {
  return {
    inShort: titles.length === 1 ? titles.join() : `${titles.length} documents`,
    inFull: list.format(titles.map((title) => `“${title}”`)),
  };
}

/** One step on several documents is told once, by its first event. */
const documentsIn = ({ accessRequestId, documentTitle, together }: Step) =>
  together && together.firstRequestId !== accessRequestId
    ? undefined
    : describe(together?.titles ?? [documentTitle]);

export const documentAccessMessages: Messages<EventsAbout<'document-access'>> = {
  async 'document-access.requested'(request, findCompany) {
    const documents = documentsIn(request);
    const owner = documents && (await findCompany(request.vendorId));
    if (!owner) return [];
    const requests = `/dashboard/${owner.uniqueId}/documents?tab=requests`;
    if (request.grantedBy) {
      return [
        {
          bell: { membersOf: owner.id, atLeast: 'editor' },
          subject: `${request.requesterCompanyName} now has access to ${documents.inShort}`,
          summary:
            request.grantedBy === 'share'
              ? `${request.requesterEmail} has opened your share of ${documents.inFull}.`
              : `${request.requesterEmail} asked for ${documents.inFull}, and you have approved that mail domain.`,
          bellPath: requests,
        },
      ];
    }
    return [
      {
        ...mailAndBell({ membersOf: owner.id, atLeast: 'editor' }),
        subject: `${request.requesterCompanyName} asks for ${documents.inShort}`,
        summary: `${request.requesterEmail} asks to download ${documents.inFull} for ${request.requesterCompanyName}.`,
        quote: { label: 'Their message', text: request.message },
        action: {
          label: 'Grant or refuse',
          path: requests,
        },
        footnote: whoIsAsking(request.requesterMailDomain, request.requesterReviewed),
      },
    ];
  },

  async 'document-access.shared'(share, findCompany) {
    const owner = await findCompany(share.vendorId);
    if (!owner) return [];
    const documents = describe(share.titles);
    return [
      {
        ...person(share.email),
        subject: `${nameOf(owner)} has shared ${documents.inShort} with you`,
        summary: `You can download ${documents.inFull} until ${writeTime(share.expiresAt)}.`,
        quote: { label: 'Their message', text: share.message },
        action: { label: 'Open the documents', path: `/profile/${owner.uniqueId}?shared=1` },
        footnote:
          'They are for this address only. You confirm it with a mailed code, and need no password.',
      },
    ];
  },

  async 'document-access.granted'(request, findCompany) {
    const documents = documentsIn(request);
    if (!documents) return [];
    const owner = await findCompany(request.vendorId);
    return [
      {
        ...toRequester(request),
        subject: `${nameOf(owner)} has shared ${documents.inShort}`,
        summary: `Your company can download ${documents.inFull} until ${writeTime(request.expiresAt)}.`,
        details: request.stamp
          ? ['Each copy of a PDF is stamped with its reader’s address and the date.']
          : [],
        action: profileOf(owner, request.together ? 'Go to the documents' : 'Go to the document'),
      },
    ];
  },

  async 'document-access.refused'(request, findCompany) {
    const documents = documentsIn(request);
    if (!documents) return [];
    const owner = await findCompany(request.vendorId);
    return [
      {
        ...toRequester(request),
        subject: `${nameOf(owner)} has declined to share ${documents.inShort}`,
        summary: `Your request for ${documents.inFull} was refused.`,
        quote: { label: 'Their reason', text: request.reason },
        action: profileOf(owner, 'See the profile'),
      },
    ];
  },

  async 'document-access.revoked'(request, findCompany) {
    const documents = documentsIn(request);
    if (!documents) return [];
    const isKept = request.heldAsEvidence;
    const owner = await findCompany(request.vendorId);
    return [
      {
        ...toRequester(request),
        subject: `${nameOf(owner)} has ended your ${isKept ? 'grant for' : 'access to'} ${documents.inShort}`,
        summary: isKept
          ? `Your company can still download ${documents.inFull} from the assessment in which it was given as evidence.`
          : `Your company can no longer download ${documents.inFull} from their profile. You can ask again.`,
        action: profileOf(owner, 'See the profile'),
      },
    ];
  },
};
