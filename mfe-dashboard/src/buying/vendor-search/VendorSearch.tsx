import type { VendorCard } from '@attestry/contracts/vendors';
import { QueryView, SearchInput, Skeleton, Stack, Text, useApiQuery, useHost } from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useCompany } from '../../company/useCompany';
import { CompanyResult, CompanyResults } from './CompanyResults';

export const minSearchLength = 3;

interface VendorSearchProps {
  text: string;
  onSearch: (text: string) => void;
  maxResults: number;
  /** A result's button. */
  action: (vendor: VendorCard) => ReactNode;
  /** Matches from elsewhere, which go first, and the ids of the listed companies among them. */
  known?: { list: ReactNode; vendorIds: (string | null)[] };
}

/** Finds listed companies other than the caller's own. A closed installation has none to find. */
export function VendorSearch({ text, onSearch, maxResults, action, known }: VendorSearchProps) {
  const own = useCompany();
  const hasDirectory = !useHost();
  const search = text.trim();
  const isLongEnough = search.length >= minSearchLength;
  const vendors = useApiQuery(
    'GET /api/vendors',
    { query: { search, sort: 'name', pageSize: maxResults + 2 } },
    { enabled: isLongEnough && hasDirectory, placeholderData: keepPreviousData },
  );
  const others =
    vendors.data?.items.filter(({ id }) => id !== own.id && !known?.vendorIds.includes(id)) ?? [];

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
      {known?.list}
      {!hasDirectory ? null : isLongEnough ? (
        <QueryView
          query={vendors}
          skeleton={<Skeleton height={84} />}
          error={{ title: 'Failed to search vendors' }}
          isEmpty={() => others.length === 0}
          empty={hint(known ? 'No other company matches.' : 'No listed company matches.')}
        >
          {() => (
            <>
              {known && hint('Listed on Attestry')}
              <CompanyResults aria-label="Matching companies">
                {others.slice(0, maxResults).map((vendor) => (
                  <CompanyResult
                    key={vendor.id}
                    name={vendor.companyName}
                    about={[vendor.industry, vendor.location]}
                    email={vendor.email}
                  >
                    {action(vendor)}
                  </CompanyResult>
                ))}
              </CompanyResults>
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
