import { ButtonLink, hasStatus, Notice, QueryView, Skeleton, useApiQuery } from '@attestry/ui';
import { Unlink, Users } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { AccountPage } from '../account/AccountPage';
import { invitationToken } from '../account/destination';
import { Accept } from './Accept';

const asRole = { owner: 'an owner', editor: 'an editor', viewer: 'a viewer' };

export default function JoinPage() {
  const [search] = useSearchParams();
  const token = invitationToken(search.get('token')) ?? '';
  const invitation = useApiQuery(
    'GET /api/team/join/:teamToken',
    { params: { teamToken: token } },
    // Accepting uses the token up, so the sign-in that follows must not check it again.
    { enabled: !!token, meta: { sameForEveryone: true } },
  );

  if (!token || hasStatus(invitation.error, 404)) {
    return (
      <AccountPage
        icon={Unlink}
        title="This Invitation Has Ended"
        description="It has expired, or was used or withdrawn. If you have not joined yet, ask its sender for another."
      >
        <ButtonLink href="/signin" variant="primary" size="lg">
          Sign In
        </ButtonLink>
      </AccountPage>
    );
  }

  const { data } = invitation;
  return (
    <AccountPage
      icon={Users}
      title="Join Your Team"
      description={
        data && (
          <>
            {data.invitedBy} invites you to{' '}
            <strong>
              <bdi>{data.companyName || 'their company'}</bdi>
            </strong>{' '}
            as {asRole[data.role]}.
          </>
        )
      }
    >
      <QueryView query={invitation} skeleton={<Skeleton height={280} />}>
        {({ email, hasAccount, requireSecondFactor }) => (
          <>
            {requireSecondFactor && (
              <Notice>
                This company requires a second factor, so have an authenticator app ready.
              </Notice>
            )}
            <Accept token={token} email={email} hasAccount={hasAccount} />
          </>
        )}
      </QueryView>
    </AccountPage>
  );
}
