import { signInPath } from '@attestry/contracts';
import type { InvitationLanding } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  Card,
  hasStatus,
  Heading,
  MessagePage,
  QueryView,
  Skeleton,
  useApiQuery,
  usePage,
  useSession,
} from '@attestry/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { Unlink } from 'lucide-react';
import { Redirect, useLocation } from 'wouter';
import { assessmentPath, listPath } from '../navigation/assessmentPaths';
import { Invitation } from './Invitation';
import { Column, OutsideBar } from './way-in/Outside';

/** It needs no sign-in. A party goes straight to the assessment. */
export default function InvitationPage({ params }: { params: { token: string } }) {
  const query = useApiQuery(
    'GET /api/risk-assessments/by-token/:invitationToken',
    { params: { invitationToken: params.token } },
    { gcTime: 0 },
  );
  const party = query.data?.party;
  if (party) return <Redirect replace to={assessmentPath({ id: party.assessmentId })} />;

  return (
    <>
      <OutsideBar />
      {hasStatus(query.error, 404) ? (
        <UnknownLink />
      ) : (
        <InvitationColumn token={params.token} query={query} />
      )}
    </>
  );
}

interface InvitationColumnProps {
  token: string;
  query: UseQueryResult<InvitationLanding>;
}

function InvitationColumn({ token, query }: InvitationColumnProps) {
  usePage('Assessment invitation');
  return (
    <Column>
      <Card padding={8} gap={5}>
        <Heading as="h1" size="2xl">
          Security assessment request
        </Heading>
        <QueryView query={query} skeleton={<Skeleton height={280} />}>
          {(invitation) => <Invitation token={token} invitation={invitation} />}
        </QueryView>
      </Card>
    </Column>
  );
}

function UnknownLink() {
  const session = useSession();
  const [path] = useLocation();
  return (
    <MessagePage
      icon={Unlink}
      title="This link does not open an assessment"
      description="It may have been cut short. Copy the whole link from the email, or ask the sender for a new one."
    >
      {session ? (
        <ButtonLink href={listPath}>See Your Assessments</ButtonLink>
      ) : (
        <ButtonLink href={signInPath(path)}>Sign In</ButtonLink>
      )}
    </MessagePage>
  );
}
