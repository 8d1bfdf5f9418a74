import { accountMessages } from './accounts';
import { assessmentMessages } from './assessments';
import { campaignMessages } from './campaigns';
import { customerQuestionnaireMessages } from './customer-questionnaires';
import { documentAccessMessages } from './document-access';
import { editRequestMessages } from './edit-requests';
import { evidenceMessages } from './evidence';
import { findingMessages } from './findings';
import { listingMessages } from './listings';
import type { Messages, NotifyEvent } from './message';
import { privacyMessages } from './privacy';
import { reviewMessages } from './review';
import { securityMessages } from './security';
import { supplierMessages } from './suppliers';
import { subscriptionMessages } from './subscriptions';
import { signOnMessages } from './sign-on';
import { teamMessages } from './teams';
import { webhookMessages } from './webhooks';

/** An event that names this service as a consumer does not compile until it is here. */
export const messages: Messages<NotifyEvent> = {
  ...accountMessages,
  ...securityMessages,
  ...signOnMessages,
  ...teamMessages,
  ...webhookMessages,
  ...privacyMessages,
  ...listingMessages,
  ...subscriptionMessages,
  ...editRequestMessages,
  ...assessmentMessages,
  ...campaignMessages,
  ...reviewMessages,
  ...findingMessages,
  ...supplierMessages,
  ...evidenceMessages,
  ...documentAccessMessages,
  ...customerQuestionnaireMessages,
};
