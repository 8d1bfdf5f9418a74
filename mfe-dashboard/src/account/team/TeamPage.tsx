// Who may open the dashboard, and who has been invited or has asked to.
import { Button, Page, PageHeader, Stack, usePage } from '@attestry/ui';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useCompany } from '../../company/useCompany';
import { EditRequests } from './EditRequests';
import { Invitations } from './Invitations';
import { InviteDialog } from './InviteDialog';
import { Members } from './Members';
import { SecondFactorPolicy } from './SecondFactorPolicy';

export default function TeamPage() {
  usePage('Team');
  const isOwner = useCompany().role === 'owner';
  const [isInviting, setInviting] = useState(false);

  return (
    <Page>
      <PageHeader
        title="Team"
        description={`Everyone who can open this dashboard.${isOwner ? '' : ' An owner invites people and changes roles.'}`}
        actions={
          isOwner && (
            <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
              Invite Colleague
            </Button>
          )
        }
      />
      <Members />
      {isOwner && (
        <Stack>
          <Invitations />
          <EditRequests />
          <SecondFactorPolicy />
        </Stack>
      )}
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
