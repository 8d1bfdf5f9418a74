import { accountSorts, type AccountStatus, type AdminAccount } from '@attestry/contracts/vendors';
import {
  Badge,
  EmptyState,
  plural,
  Row,
  taggedRead,
  Text,
  useApiQuery,
  type Column,
} from '@attestry/ui';
import { ShieldCheck, Users } from 'lucide-react';
import { Link } from 'wouter';
import { decisionsTag } from '../decisions/cache';
import { Day, Detail, RowActions } from '../lists/cells';
import { FilteredList } from '../lists/FilteredList';
import { listOptions, useListFilters } from '../lists/useListFilters';
import { AccountActions } from './AccountActions';

const accountsRead = taggedRead('GET /api/admin/accounts', decisionsTag);

const statusLabels: Record<AccountStatus, string> = {
  active: 'Active',
  disabled: 'Disabled',
  admin: 'Admins',
};

const columns: Column<AdminAccount>[] = [
  {
    key: 'account',
    header: 'Account',
    sortable: true,
    cell: ({ email, name }) => (
      <>
        <Text strong>{email}</Text>
        {name && (
          <Detail>
            <bdi>{name}</bdi>
          </Detail>
        )}
      </>
    ),
  },
  {
    key: 'companies',
    header: 'Companies',
    width: '26%',
    cell: ({ companies }) =>
      companies.length === 0 ? (
        <Detail>None</Detail>
      ) : (
        companies.map(({ id, companyName, role }) => (
          <Detail key={id}>
            <Link
              href={`/admin/vendors/${id}?tab=accounts`}
              style={{ textDecoration: 'underline' }}
            >
              <bdi>{companyName || 'Unnamed company'}</bdi>
            </Link>{' '}
            · {role}
          </Detail>
        ))
      ),
  },
  {
    key: 'status',
    header: 'Status',
    cell: ({ disabledAt, isAdmin, hasSecondFactor }) => (
      <Row gap={1}>
        {disabledAt ? <Badge tone="danger">Disabled</Badge> : <Badge tone="success">Active</Badge>}
        {isAdmin && <Badge tone="brand">Admin</Badge>}
        {hasSecondFactor && <Badge icon={ShieldCheck}>Second factor</Badge>}
      </Row>
    ),
  },
  {
    key: 'sign-ins',
    header: 'Last active',
    cell: ({ signIns, lastSeenAt }) =>
      lastSeenAt ? (
        <>
          {plural(signIns, 'browser')}
          <Detail>
            <Day at={lastSeenAt} />
          </Detail>
        </>
      ) : (
        <Detail>Signed out</Detail>
      ),
  },
  {
    key: 'created',
    header: 'Created',
    sortable: true,
    cell: ({ createdAt }) => <Day at={createdAt} />,
  },
  {
    key: 'actions',
    header: 'Actions',
    align: 'end',
    actions: true,
    cell: (account) => (
      <RowActions>
        <AccountActions account={account} />
      </RowActions>
    ),
  },
];

export function AccountsTab() {
  const filters = useListFilters(statusLabels, accountSorts);
  const list = useApiQuery(accountsRead, { query: filters.query }, listOptions);

  return (
    <FilteredList
      label="Accounts"
      noun={['account', 'accounts']}
      searchPlaceholder="Email, name or company"
      {...{ filters, list, columns }}
      empty={<EmptyState icon={Users} title="No accounts yet" />}
    />
  );
}
