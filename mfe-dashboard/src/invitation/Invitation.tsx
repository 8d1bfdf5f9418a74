import type { AssessmentStatus, InvitationLanding } from '@attestry/contracts/assessments';
import { ButtonLink, Divider, Facts, formatDate, Notice, Text, useHost } from '@attestry/ui';
import { CompanyIdentity, UnreviewedWarning } from '../assessments/CompanyIdentity';
import { WaysIn } from './way-in/WaysIn';

const endings: Partial<Record<AssessmentStatus, string>> = {
  completed: 'This assessment is completed. Its two parties can sign in to read the result.',
  expired: 'This assessment has expired. Ask the sender to extend it: this link will work again.',
  cancelled: 'The sender has cancelled this assessment. There is nothing more to do.',
  declined: 'This assessment has been declined. There is nothing more to do.',
};

interface InvitationProps {
  token: string;
  invitation: InvitationLanding;
}

export function Invitation({ token, invitation }: InvitationProps) {
  const { requestor, targetCompanyName, totalQuestions, dueDate, status, overdue } = invitation;
  // A new account has a new company, which cannot open what belongs to an existing one.
  const canSignUp = !invitation.boundTo && !endings[status];
  const hasSignup = !useHost();

  return (
    <>
      <Text size="lg" tone="secondary">
        <bdi>{requestor.companyName}</bdi> asks <bdi>{targetCompanyName}</bdi> to answer{' '}
        {totalQuestions} questions about its security.
      </Text>
      <CompanyIdentity company={requestor} />
      <UnreviewedWarning company={requestor} />
      <Facts
        facts={[
          { label: 'Addressed to', value: invitation.targetContactName },
          { label: 'Due', value: dueDate ? formatDate(dueDate) : 'No due date' },
        ]}
      />
      <Notice>{endings[status]}</Notice>
      {overdue && (
        <Notice tone="warning">It is past its due date, and can still be answered.</Notice>
      )}
      <Divider />
      <WaysIn
        invitation={invitation}
        next={`/assessment/${token}`}
        takesNewCompany={canSignUp}
        note="Answers save as you go, so you can stop and come back."
      >
        {canSignUp && hasSignup && (
          <ButtonLink href={`/signup?assessment=${encodeURIComponent(token)}`}>
            Create an Account
          </ButtonLink>
        )}
      </WaysIn>
    </>
  );
}
