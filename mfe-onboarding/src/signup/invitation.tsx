import type { InvitationLanding } from '@attestry/contracts/assessments';
import { formatDate, Notice } from '@attestry/ui';
import { ClipboardList } from 'lucide-react';

export function prefillFrom({ targetContactEmail, targetContactName }: InvitationLanding) {
  const [firstName = '', ...otherNames] = targetContactName.trim().split(/\s+/);
  return { email: targetContactEmail ?? '', firstName, lastName: otherNames.join(' ') };
}

export function InvitationNotice({ invitation }: { invitation: InvitationLanding }) {
  const { requestor, dueDate, targetContactEmail } = invitation;

  return (
    <Notice tone="brand" icon={ClipboardList}>
      <strong>
        <bdi>{requestor.companyName}</bdi>
      </strong>{' '}
      ({requestor.mailDomain}
      {!requestor.reviewed && ', not yet reviewed'}) asks you for a security assessment
      {dueDate && ` by ${formatDate(dueDate)}`}.
      {targetContactEmail && ' Sign up with the invited address to answer it.'}
    </Notice>
  );
}
