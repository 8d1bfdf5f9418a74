// The page that a campaign's mail opens. It is one column, since it is often read on a phone.
import { campaignRequestPath, type CampaignInvitation } from '@attestry/contracts/assessments';
import {
  Card,
  Divider,
  formatDate,
  hasStatus,
  Heading,
  MessagePage,
  Notice,
  QueryView,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
  usePage,
  useSession,
} from '@attestry/ui';
import { Unlink } from 'lucide-react';
import { Redirect } from 'wouter';
import { CompanyIdentity, UnreviewedWarning } from '../../assessments/CompanyIdentity';
import { campaignPath } from '../../navigation/campaignPaths';
import { Column, OutsideBar } from '../way-in/Outside';
import { WaysIn } from '../way-in/WaysIn';
import { Request } from './Request';

function Invitation({
  requestId,
  invitation,
}: {
  requestId: string;
  invitation: CampaignInvitation;
}) {
  const { title, requestor, targetCompanyName, dueDate, closedAt, boundTo, party } = invitation;
  return (
    <>
      <Stack gap={2}>
        <Heading as="h1" size="2xl">
          <bdi>{title}</bdi>
        </Heading>
        <Text tone="secondary">
          <bdi>{requestor.companyName}</bdi> asks <bdi>{targetCompanyName}</bdi> to answer by{' '}
          {formatDate(dueDate)}.
        </Text>
      </Stack>
      <CompanyIdentity company={requestor} />
      <UnreviewedWarning company={requestor} />
      {party ? (
        <Request key={requestId} requestId={requestId} />
      ) : (
        <>
          {closedAt && <Notice>This campaign is closed. There is nothing more to do.</Notice>}
          <Divider />
          <WaysIn
            invitation={invitation}
            next={campaignRequestPath(requestId)}
            takesNewCompany={!boundTo && !closedAt}
            note="You need no password."
          />
        </>
      )}
    </>
  );
}

export default function RequestPage({ params: { requestId } }: { params: { requestId: string } }) {
  const uniqueId = useSession()?.vendor?.uniqueId;
  const query = useApiQuery(
    'GET /api/campaign-requests/:requestId/invitation',
    { params: { requestId } },
    { gcTime: 0 },
  );
  usePage(query.data?.title ?? 'Urgent question');
  const campaignId = query.data?.campaignId;
  if (campaignId)
    return <Redirect replace to={campaignPath(`/dashboard/${uniqueId}`, campaignId)} />;

  return (
    <>
      <OutsideBar />
      {hasStatus(query.error, 404) ? (
        <MessagePage
          icon={Unlink}
          title="This link does not open a question"
          description="It may have been cut short. Copy the whole link from the email, or ask the sender for a new one."
        />
      ) : (
        <Column>
          <Card padding={6} gap={5}>
            {!query.data && (
              <Heading as="h1" size="2xl">
                Urgent question
              </Heading>
            )}
            <QueryView query={query} skeleton={<Skeleton height={280} />}>
              {(invitation) => <Invitation {...{ requestId, invitation }} />}
            </QueryView>
          </Card>
        </Column>
      )}
    </>
  );
}
