import type { VendorCard } from '@attestry/contracts/vendors';
import { Avatar, QueryView, SearchInput, Skeleton, Stack, Text, useApiQuery } from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useCompany } from '../frame/company';

export const minSearchLength = 3;

const Results = styled.ul`
  border: 1px solid var(--border);
  border-radius: var(--radius);

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3);
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  li > div {
    flex: 1;
  }
`;

function Result({ vendor, children }: { vendor: VendorCard; children: ReactNode }) {
  const { companyName, email, industry, location } = vendor;
  return (
    <li>
      <Avatar name={companyName} size={36} />
      <Stack gap={0}>
        <Text strong>
          <bdi>{companyName}</bdi>
        </Text>
        <Text size="sm" tone="muted">
          {industry}
          {location && (
            <>
              {' · '}
              <bdi>{location}</bdi>
            </>
          )}
        </Text>
        <Text size="sm" tone="muted">
          <bdi>{email}</bdi>
        </Text>
      </Stack>
      {children}
    </li>
  );
}

interface CompanySearchProps {
  text: string;
  onSearch: (text: string) => void;
  maxResults: number;
  /** A result's button. */
  action: (vendor: VendorCard) => ReactNode;
}

/** Finds listed companies other than the caller's own. */
export function CompanySearch({ text, onSearch, maxResults, action }: CompanySearchProps) {
  const own = useCompany();
  const search = text.trim();
  const isLongEnough = search.length >= minSearchLength;
  const vendors = useApiQuery(
    'GET /api/vendors',
    { query: { search, sort: 'name', pageSize: maxResults + 2 } },
    { enabled: isLongEnough, placeholderData: keepPreviousData },
  );
  const others = vendors.data?.items.filter(({ id }) => id !== own.id) ?? [];

  const hint = (words: string) => (
    <Text size="sm" tone="muted" role="status">
      {words}
    </Text>
  );

  return (
    <Stack gap={3}>
      <SearchInput
        label="Search companies"
        placeholder="Company name"
        value={text}
        onSearch={onSearch}
      />
      {isLongEnough ? (
        <QueryView
          query={vendors}
          skeleton={<Skeleton height={84} />}
          error={{ title: 'Failed to search vendors' }}
          isEmpty={() => others.length === 0}
          empty={hint('No listed company matches.')}
        >
          {() => (
            <>
              <Results aria-label="Matching companies">
                {others.slice(0, maxResults).map((vendor) => (
                  <Result key={vendor.id} vendor={vendor}>
                    {action(vendor)}
                  </Result>
                ))}
              </Results>
              {others.length > maxResults && hint('More match. Keep typing to narrow them down.')}
            </>
          )}
        </QueryView>
      ) : (
        hint(`Type at least ${minSearchLength} characters to search.`)
      )}
    </Stack>
  );
}
