import type { Page } from '@attestry/contracts';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  formatNumber,
  pageNumber,
  Pagination,
  QueryView,
  Row,
  Stack,
  Text,
  useUrlFilters,
} from '@attestry/ui';
import { ArrowRight, SearchX } from 'lucide-react';
import { useRef } from 'react';
import { ResultCard, ResultGrid, ResultSkeletons } from '../vendors/ResultCard';
import { SearchForm } from '../vendors/SearchForm';
import { foundProfiles } from '../vendors/wording';
import { Lead, Section, SectionTitle } from './sections';
import { pageSize, useLandingSearch } from './useLandingSearch';

const cardWidth = 420;

function summary(results: Page<unknown>, page: number): string {
  const { items, total, capped } = results;
  if (total <= pageSize || items.length === 0) return foundProfiles(results);
  const first = (page - 1) * pageSize + 1;
  const range = `${first}-${Math.min(first + pageSize - 1, total)}`;
  return `${foundProfiles(results)} (showing ${range} of ${formatNumber(total)}${capped ? '+' : ''})`;
}

export function SearchSection() {
  const { filters, setFilters, clearFilters } = useUrlFilters({
    search: '',
    industry: '',
    page: '1',
  });
  const { search, industry } = filters;
  const page = pageNumber(filters.page);
  const results = useLandingSearch(search, industry, page);
  const countLine = useRef<HTMLParagraphElement>(null);

  function turnTo(next: number) {
    setFilters({ page: String(next) });
    countLine.current?.scrollIntoView({ block: 'nearest' });
  }

  const nothingFound = (
    <Card>
      <EmptyState icon={SearchX} title="No security profiles found matching your criteria.">
        {search || industry || page > 1 ? (
          <Button onClick={clearFilters}>Show All Profiles</Button>
        ) : (
          <ButtonLink href="/create">Create the First Profile</ButtonLink>
        )}
      </EmptyState>
    </Card>
  );

  return (
    <Section aria-labelledby="find-a-vendor">
      <Row gap={4} align="flex-end" justify="space-between">
        <Stack gap={2}>
          <SectionTitle id="find-a-vendor">Look up a vendor</SectionTitle>
          <Lead>Every listing is reviewed before it appears. Reading one needs no account.</Lead>
        </Stack>
        <ButtonLink href="/search" iconAfter={ArrowRight}>
          Filter and Compare
        </ButtonLink>
      </Row>
      <SearchForm
        action="/#find-a-vendor"
        search={search}
        industry={industry}
        onSearch={setFilters}
      />
      <Stack gap={3}>
        <Text ref={countLine} size="sm" tone="muted" role="status">
          {results.data && summary(results.data, page)}
        </Text>
        <QueryView
          query={results}
          skeleton={<ResultSkeletons min={cardWidth} />}
          empty={nothingFound}
          error={{
            title: 'Search Error',
            fallback: 'Failed to fetch vendors',
            retryLabel: 'Retry Search',
          }}
        >
          {({ items, total }) => (
            <Stack gap={5}>
              <ResultGrid $min={cardWidth} aria-busy={results.isPlaceholderData}>
                {items.map((vendor) => (
                  <ResultCard key={vendor.id} vendor={vendor} />
                ))}
              </ResultGrid>
              <Pagination page={page} pageSize={pageSize} total={total} onChange={turnTo} />
            </Stack>
          )}
        </QueryView>
      </Stack>
    </Section>
  );
}
