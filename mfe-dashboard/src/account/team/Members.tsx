import { type TeamMember } from '@attestry/contracts/vendors';
import {
  api,
  Avatar,
  Badge,
  Button,
  ConfirmDialog,
  DataTable,
  formatDate,
  QueryView,
  Row,
  TableSkeleton,
  Text,
  useInvalidate,
  useSession,
  useShell,
  type Column,
} from '@attestry/ui';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useMembers, membersTag } from '../../company/members';
import { useCompany } from '../../company/useCompany';
import { teamInvitationsTag } from './cache';
import { EndingInvitations } from './EndingInvitations';
import { RoleDialog } from './RoleDialog';
import { roleLooks } from './roles';

const Names = styled.div`
  min-width: 0;
  overflow-wrap: anywhere;
`;

function Person({ member: { id, name, email, isDisabled } }: { member: TeamMember }) {
  const isSelf = useSession()?.account.id === id;
  return (
    <Row gap={3} wrap={false}>
      <Avatar name={name ?? email} size={32} />
      <Names>
        <Text strong>
          <bdi>{name ?? email}</bdi> {isSelf && <Badge>You</Badge>}
          {isDisabled && <Badge tone="warning">Disabled by an admin</Badge>}
        </Text>
        {name && (
          <Text size="sm" tone="muted">
            {email}
          </Text>
        )}
      </Names>
    </Row>
  );
}

const columns: Column<TeamMember>[] = [
  { key: 'person', header: 'Person', cell: (member) => <Person member={member} /> },
  { key: 'role', header: 'Role', cell: ({ role }) => roleLooks[role].label },
  { key: 'joined', header: 'Joined', cell: ({ joinedAt }) => formatDate(joinedAt) },
];

const secondFactor: Column<TeamMember> = {
  key: 'second-factor',
  header: 'Second factor',
  cell: ({ hasSecondFactor }) =>
    hasSecondFactor ? (
      <Badge tone="success" icon={ShieldCheck}>
        On
      </Badge>
    ) : (
      <Badge>Off</Badge>
    ),
};

export function Members() {
  const isOwner = useCompany().role === 'owner';
  const selfId = useSession()?.account.id;
  const { toast, refreshSession, navigate } = useShell();
  const invalidate = useInvalidate();
  const members = useMembers();
  const [dialog, setDialog] = useState<{ kind: 'role' | 'remove' | 'leave'; member: TeamMember }>();
  const close = () => setDialog(undefined);
  const owners = members.data?.items.filter(({ role }) => role === 'owner') ?? [];

  async function remove({ id: memberId }: TeamMember) {
    await api('DELETE /api/team/members/:memberId', { params: { memberId } }).finally(() =>
      invalidate(membersTag, teamInvitationsTag),
    );
    toast({ title: 'Member Removed' });
  }

  async function leave() {
    await api('POST /api/team/leave');
    toast({ title: 'You Have Left the Company' });
    await refreshSession();
    navigate('/dashboard', { replace: true });
  }

  function actionsFor(member: TeamMember) {
    if (owners.length === 1 && member.role === 'owner') {
      return (
        isOwner && (
          <Text size="sm" tone="muted">
            The only owner
          </Text>
        )
      );
    }
    const open = (kind: 'role' | 'remove' | 'leave') => () => setDialog({ kind, member });
    return (
      <Row gap={2} wrap={false} justify="flex-end">
        {isOwner && (
          <Button size="sm" aria-label={`Change Role of ${member.email}`} onClick={open('role')}>
            Change Role
          </Button>
        )}
        {member.id === selfId ? (
          <Button size="sm" variant="ghost" onClick={open('leave')}>
            Leave
          </Button>
        ) : (
          isOwner && (
            <Button
              size="sm"
              variant="ghost"
              aria-label={`Remove ${member.email}`}
              onClick={open('remove')}
            >
              Remove
            </Button>
          )
        )}
      </Row>
    );
  }

  const actions: Column<TeamMember> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    cell: actionsFor,
  };

  return (
    <>
      <QueryView query={members} skeleton={<TableSkeleton rows={3} />}>
        {({ items }) => (
          <DataTable
            label="Members"
            cardsBelow={760}
            columns={[...columns, ...(isOwner ? [secondFactor] : []), actions]}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </QueryView>

      {dialog?.kind === 'role' && (
        <RoleDialog member={dialog.member} isSelf={dialog.member.id === selfId} onClose={close} />
      )}
      {dialog?.kind === 'remove' && (
        <ConfirmDialog
          destructive
          title="Remove this person?"
          description={`${dialog.member.email} loses access at once, and their API tokens stop working. What they wrote stays.`}
          confirmLabel="Remove"
          onConfirm={() => remove(dialog.member)}
          onClose={close}
        >
          <EndingInvitations member={dialog.member} />
        </ConfirmDialog>
      )}
      <ConfirmDialog
        open={dialog?.kind === 'leave'}
        destructive
        title="Leave this company?"
        description="You lose access at once, and your API tokens stop working. Only an owner can invite you back."
        confirmLabel="Leave Company"
        onConfirm={leave}
        onClose={close}
      >
        {dialog && <EndingInvitations member={dialog.member} />}
      </ConfirmDialog>
    </>
  );
}
