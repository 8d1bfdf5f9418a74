// Searches the listed companies, and gathers a few of them to compare.
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  Heading,
  Page,
  PageHeader,
  Row,
  Stack,
  Text,
  usePage,
  useSession,
  useShell,
} from '@attestry/ui';
import { SearchX } from 'lucide-react';
import { maxCompared, parseSelection } from '../compare/selection';
import { foundProfiles } from '../vendors/wording';
import { CompareTray } from './CompareTray';
import { CompletedAssessments } from './CompletedAssessments';
import { DirectoryCard } from './DirectoryCard';
import { Filters } from './Filters';
import { LoadMoreList } from './LoadMoreList';
import { useDirectoryFilters, useVendors, type DirectoryFilters } from './useDirectory';

function NoProfiles({ isNarrowed, clearFilters }: DirectoryFilters) {
  return (
    <Card>
      <EmptyState
        icon={SearchX}
        title="No Profiles Found"
        description={
          isNarrowed
            ? 'Try fewer words or filters. You can also send an assessment to a company that is not listed.'
            : 'No company has been listed yet.'
        }
      >
        {isNarrowed ? (
          <Button onClick={clearFilters}>Show All Profiles</Button>
        ) : (
          <ButtonLink href="/create">Create the First Profile</ButtonLink>
        )}
      </EmptyState>
    </Card>
  );
}

export default function DirectoryPage() {
  usePage('Search Companies');
  const { toast } = useShell();
  const session = useSession();
  const filters = useDirectoryFilters();
  const vendors = useVendors(filters.query);
  const chosen = parseSelection(filters.compare);

  function toggleCompare(uniqueId: string) {
    const others = chosen.filter((each) => each !== uniqueId);
    if (others.length === maxCompared) {
      return toast({
        title: `You can compare up to ${maxCompared} companies`,
        description: 'Remove one to add another.',
        variant: 'destructive',
      });
    }
    const next = chosen.includes(uniqueId) ? others : [...chosen, uniqueId];
    filters.setFilters({ compare: next.join(',') });
  }

  return (
    <Page>
      <PageHeader
        title="Cyber Due Diligence Assessment"
        description={`Search vendors’ security profiles, and compare up to ${maxCompared} side by side.`}
      />
      <Filters {...filters} />

      <Stack as="section" aria-labelledby="vendor-profiles">
        <Row justify="space-between" align="baseline">
          <Heading id="vendor-profiles">Vendor Profiles</Heading>
          <Text size="sm" tone="muted" role="status">
            {vendors.data && foundProfiles(vendors.data)}
          </Text>
        </Row>
        <LoadMoreList
          query={vendors}
          empty={<NoProfiles {...filters} />}
          failure="Failed to fetch vendors"
          moreLabel="Load More Profiles"
        >
          {(vendor) => (
            <DirectoryCard
              key={vendor.id}
              vendor={vendor}
              isCompared={chosen.includes(vendor.uniqueId)}
              onToggleCompare={() => toggleCompare(vendor.uniqueId)}
            />
          )}
        </LoadMoreList>
      </Stack>

      {session?.vendor && <CompletedAssessments search={filters.query.search} />}
      {chosen.length > 0 && <CompareTray chosen={chosen} onRemove={toggleCompare} />}
    </Page>
  );
}
