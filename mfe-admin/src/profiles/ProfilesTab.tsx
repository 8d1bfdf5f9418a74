import { adminVendorSorts, type AdminVendor } from '@attestry/contracts/vendors';
import {
  Avatar,
  ButtonLink,
  EmptyState,
  GradeBadge,
  Row,
  Stack,
  taggedRead,
  useApiQuery,
  type Column,
} from '@attestry/ui';
import { Building2 } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { decisionsTag } from '../decisions/cache';
import { Day, Detail, RowActions } from '../lists/cells';
import { FilteredList } from '../lists/FilteredList';
import { listOptions, useListFilters } from '../lists/useListFilters';
import { ApproveButton, DelistButton } from './listingButtons';
import { DomainMatch, nameOf, reviewPath, StatusBadges, websiteOf } from './vendor';
import { VendorLink } from './VendorLink';

const vendorsRead = taggedRead('GET /api/admin/vendors', decisionsTag);

const statusLabels = {
  // With the listed profiles that have a change pending, as the count of approvals has them.
  review: 'Pending',
  listed: 'Listed',
  draft: 'Draft',
};

function ProfileActions({ vendor }: { vendor: AdminVendor }) {
  const [search] = useSearchParams();
  const name = nameOf(vendor);

  return (
    <RowActions>
      {vendor.status === 'pending' && (
        <ApproveButton vendor={vendor} aria-label={`Approve ${name}`} />
      )}
      {vendor.status === 'listed' && <DelistButton vendor={vendor} aria-label={`Delist ${name}`} />}
      <ButtonLink
        size="sm"
        href={reviewPath(vendor.id, search.toString())}
        aria-label={`Review ${name}`}
      >
        Review
      </ButtonLink>
    </RowActions>
  );
}

const columns: Column<AdminVendor>[] = [
  {
    key: 'company',
    header: 'Company',
    sortable: true,
    width: '32%',
    cell: ({ id, companyName, email, logoId }) => (
      <Row gap={3} wrap={false}>
        <Avatar name={companyName} logoId={logoId} size={32} />
        <div>
          <VendorLink vendorId={id} companyName={companyName} />
          <Detail>{email}</Detail>
        </div>
      </Row>
    ),
  },
  {
    key: 'website',
    header: 'Website',
    sortable: true,
    cell: (vendor) => (
      <Stack gap={1}>
        <Detail>{websiteOf(vendor)?.replace(/^https:\/\//, '') ?? 'None'}</Detail>
        {vendor.websiteMatchesMailDomain === false && <DomainMatch vendor={vendor} />}
      </Stack>
    ),
  },
  {
    key: 'score',
    header: 'Maturity',
    sortable: true,
    cell: (vendor) => <GradeBadge grade={vendor.letterGrade} score={vendor.overallScore} />,
  },
  {
    key: 'status',
    header: 'Status',
    sortable: true,
    cell: (vendor) => <StatusBadges {...vendor} />,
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
    cell: (vendor) => <ProfileActions vendor={vendor} />,
  },
];

export function ProfilesTab() {
  const filters = useListFilters(statusLabels, adminVendorSorts);
  const list = useApiQuery(vendorsRead, { query: filters.query }, listOptions);

  return (
    <FilteredList
      label="Profiles"
      noun={['profile', 'profiles']}
      searchPlaceholder="Name, industry, website or email"
      filters={filters}
      list={list}
      columns={columns}
      empty={
        <EmptyState
          icon={Building2}
          title="No profiles yet"
          description={`Send a supplier to ${location.origin}/create. Their profile will wait here for your approval.`}
        />
      }
    />
  );
}
