import type { InvitationLanding } from '@attestry/contracts/assessments';

/** Whom a request is for: the members of a company once it has one, and until then an address. */
export type Addressee = Pick<
  InvitationLanding,
  'boundTo' | 'targetCompanyName' | 'targetContactEmail'
> & { targetContactName?: string };
