import type { Page } from '@attestry/contracts';
import { Button, errorMessage, FieldError, QueryView, Stack } from '@attestry/ui';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ResultGrid, ResultSkeletons } from '../vendors/ResultCard';

const cardWidth = 340;

interface LoadMoreListProps<Item> {
  query: UseInfiniteQueryResult<Page<Item>>;
  empty: ReactNode;
  /** Shown when a failure has no words of its own. */
  failure: string;
  moreLabel: string;
  /** Draws one `li`. */
  children: (item: Item) => ReactNode;
}

export function LoadMoreList<Item>(props: LoadMoreListProps<Item>) {
  const { query, empty, failure, moreLabel, children } = props;
  const { data, error, isFetching, refetch, isFetchNextPageError } = query;

  return (
    <QueryView
      // A failed Load More is reported by its button, where the person is looking.
      query={{ data, isFetching, refetch, error: isFetchNextPageError ? null : error }}
      skeleton={<ResultSkeletons min={cardWidth} />}
      empty={empty}
      error={{ title: 'Search Error', fallback: failure, retryLabel: 'Retry Search' }}
    >
      {({ items }) => (
        <Stack gap={6}>
          <ResultGrid $min={cardWidth} aria-busy={query.isPlaceholderData}>
            {items.map((item) => children(item))}
          </ResultGrid>
          {query.hasNextPage && (
            <Stack gap={2} align="center">
              <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
                {moreLabel}
              </Button>
              <FieldError>{isFetchNextPageError && errorMessage(error, failure)}</FieldError>
            </Stack>
          )}
        </Stack>
      )}
    </QueryView>
  );
}
