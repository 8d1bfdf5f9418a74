// The admins' queues, one to a tab, under the counts of what waits in them.
import {
  oneOf,
  Page,
  PageHeader,
  Stack,
  Tabs,
  taggedRead,
  useApiQuery,
  usePage,
} from '@attestry/ui';
import { AuditLog, SecondFactorCard, SignInsCard } from '@attestry/widgets';
import { useSearchParams } from 'wouter';
import { AccountsTab } from '../accounts/AccountsTab';
import { decisionsTag } from '../decisions/cache';
import { EditRequestsTab } from '../edit-requests/EditRequestsTab';
import { FeedbackTab } from '../feedback/FeedbackTab';
import { ProfilesTab } from '../profiles/ProfilesTab';
import { StatCards } from './StatCards';

const statsRead = taggedRead('GET /api/admin/stats', decisionsTag);

const tabs = [
  { value: 'profiles', label: 'Profile Approvals', waiting: 'pendingApprovals' },
  { value: 'edit-requests', label: 'Edit Requests', waiting: 'pendingEditRequests' },
  { value: 'feedback', label: 'Feedback Management', waiting: 'openFeedback' },
  { value: 'accounts', label: 'Accounts', waiting: null },
  { value: 'audit-log', label: 'Audit Log', waiting: null },
  { value: 'account', label: 'Your Account', waiting: null },
] as const;

const AuditLogTab = () => <AuditLog route="GET /api/admin/audit-log" />;

const AccountTab = () => (
  <Stack>
    <SecondFactorCard />
    <SignInsCard />
  </Stack>
);

const panels = {
  profiles: ProfilesTab,
  'edit-requests': EditRequestsTab,
  feedback: FeedbackTab,
  accounts: AccountsTab,
  'audit-log': AuditLogTab,
  account: AccountTab,
};

export function OverviewPage() {
  usePage('Admin');
  const [search, setSearch] = useSearchParams();
  const stats = useApiQuery(statsRead, {}, { staleTime: 0 });
  const names = tabs.map(({ value }) => value);
  const tab = oneOf(names, search.get('tab') ?? '') ?? 'profiles';
  const Panel = panels[tab];

  return (
    <Page>
      <PageHeader
        title="Admin"
        description="Decide what is listed, who may edit it, and what becomes of feedback."
      />
      <StatCards stats={stats} />
      <Tabs
        label="Admin sections"
        tabs={tabs.map(({ waiting, ...rest }) => ({
          ...rest,
          count: waiting ? stats.data?.[waiting] : undefined,
        }))}
        value={tab}
        // One tab's filters mean nothing to another.
        onChange={(next) => {
          setSearch(next === 'profiles' ? {} : { tab: next }, { replace: true });
          void stats.refetch();
        }}
      >
        <Panel />
      </Tabs>
    </Page>
  );
}
