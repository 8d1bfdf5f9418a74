import { signOnHours, type ActiveSignIn } from '@attestry/contracts/vendors';
import {
  api,
  Badge,
  Button,
  Card,
  ConfirmDialog,
  DataTable,
  formatDateTime,
  PagedView,
  Row,
  SectionHeader,
  TableSkeleton,
  Text,
  useApiQuery,
  useInvalidate,
  useShell,
  type Column,
} from '@attestry/ui';
import { useState } from 'react';
import { signInsRead, signInsTag } from './cache';

const pageSize = 10;

const deviceOf = ({ device }: ActiveSignIn) => device ?? 'Unknown device';

const columns: Column<ActiveSignIn>[] = [
  {
    key: 'device',
    header: 'Device',
    cell: (signIn) => (
      <Row gap={2}>
        <Text strong>{deviceOf(signIn)}</Text>
        {signIn.isCurrent && <Badge tone="brand">This browser</Badge>}
      </Row>
    ),
  },
  { key: 'ip', header: 'IP address', cell: ({ ip }) => ip ?? '–' },
  { key: 'began', header: 'Signed in', cell: ({ signedInAt }) => formatDateTime(signedInAt) },
  { key: 'seen', header: 'Last active', cell: ({ lastSeenAt }) => formatDateTime(lastSeenAt) },
];

export function SignInsCard() {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const [page, setPage] = useState(1);
  const [ending, setEnding] = useState<ActiveSignIn | 'others'>();
  const signIns = useApiQuery(signInsRead, { query: { page, pageSize } }, { staleTime: 0 });

  async function end(which: ActiveSignIn | 'others') {
    await (
      which === 'others'
        ? api('POST /api/auth/sign-ins/end-others')
        : api('DELETE /api/auth/sign-ins/:signInId', { params: { signInId: which.id } })
    ).finally(() => invalidate(signInsTag));
    toast({ title: which === 'others' ? 'Other Sign-Ins Ended' : 'Sign-In Ended' });
  }

  const actions: Column<ActiveSignIn> = {
    key: 'actions',
    header: 'Actions',
    actions: true,
    align: 'end',
    cell: (signIn) =>
      !signIn.isCurrent && (
        <Button
          size="sm"
          aria-label={`End ${deviceOf(signIn)}, signed in ${formatDateTime(signIn.signedInAt)}`}
          onClick={() => setEnding(signIn)}
        >
          End
        </Button>
      ),
  };
  const hasOthers = (signIns.data?.total ?? 0) > 1;

  return (
    <Card as="section">
      <SectionHeader
        title="Where you are signed in"
        description={`A sign-in ends by itself after 7 days without use, and after 30 days in any case. One through single sign-on ends after ${signOnHours} hours.`}
        actions={
          hasOthers && (
            <Button size="sm" onClick={() => setEnding('others')}>
              End All Others
            </Button>
          )
        }
      />
      <PagedView
        {...{ page, pageSize }}
        onPage={setPage}
        query={signIns}
        skeleton={<TableSkeleton rows={2} />}
      >
        {({ items }) => (
          <DataTable
            label="Sign-ins"
            columns={hasOthers ? [...columns, actions] : columns}
            rows={items}
            rowKey={({ id }) => id}
          />
        )}
      </PagedView>

      {ending && (
        <ConfirmDialog
          destructive
          title={ending === 'others' ? 'End every other sign-in?' : 'End this sign-in?'}
          description="If there is one that you do not recognise, change your password too."
          confirmLabel="Sign Out"
          onConfirm={() => end(ending)}
          onClose={() => setEnding(undefined)}
        />
      )}
    </Card>
  );
}
