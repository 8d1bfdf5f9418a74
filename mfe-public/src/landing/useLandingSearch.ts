import { industries } from '@attestry/contracts/catalog';
import { landingPageSize } from '@attestry/contracts/shell';
import { oneOf, useApiQuery } from '@attestry/ui';
import { keepPreviousData } from '@tanstack/react-query';

export const pageSize = landingPageSize;

/** With no arguments it is the best-scored page, which the hero and the search share. */
export function useLandingSearch(search = '', industry = '', page = 1) {
  return useApiQuery(
    'GET /api/vendors',
    { query: { search, industry: oneOf(industries, industry), page, pageSize } },
    { placeholderData: keepPreviousData },
  );
}
