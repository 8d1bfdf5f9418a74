import { SearchX } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { Button } from '../actions/Button';
import { Card } from '../layout/Card';
import { Stack } from '../layout/flow';
import { focusPage } from '../page/usePage';
import { EmptyState } from '../status/EmptyState';
import { QueryView } from '../status/QueryView';
import { TableSkeleton, type Sort } from './DataTable';
import { Pagination } from './Pagination';

const Top = styled(Stack)`
  &:focus-visible {
    outline: none;
  }
`;

interface PagedViewProps<Data> extends Omit<
  ComponentProps<typeof QueryView<Data>>,
  'skeleton' | 'isEmpty'
> {
  skeleton?: ReactNode;
  page: number;
  pageSize: number;
  onPage: (page: number) => void;
  /** A new order is read from its start, like a new page. */
  sort?: Sort;
  /** Tells two sets of page buttons apart. */
  label?: string;
}

/** One page of a list in its four states, with the buttons that turn it. */
export function PagedView<Data extends { total: number }>(props: PagedViewProps<Data>) {
  const { page, pageSize, onPage, sort, label, skeleton, children, ...view } = props;
  const { data, error, isFetching } = view.query;
  const top = useRef<HTMLDivElement>(null);

  // Dealing with the last row of the last page empties it, as does an old link.
  const lastPage = Math.max(1, Math.ceil((data?.total ?? 0) / pageSize));
  const isPastTheEnd = data !== undefined && !error && !isFetching && page > lastPage;
  const showLastPage = useEffectEvent(() => onPage(lastPage));
  useEffect(() => {
    if (isPastTheEnd) showLastPage();
  }, [isPastTheEnd]);

  const place = `${page} ${sort?.key} ${sort?.direction}`;
  const shownPlace = useRef(place);
  useEffect(() => {
    const hasMoved = shownPlace.current !== place;
    shownPlace.current = place;
    if (hasMoved && top.current && top.current.getBoundingClientRect().top < 0) {
      top.current.scrollIntoView();
    }
  }, [place]);

  function turnTo(next: number) {
    top.current?.focus({ preventScroll: true });
    onPage(next);
  }

  return (
    <QueryView {...view} skeleton={skeleton ?? <TableSkeleton />} isEmpty={({ total }) => !total}>
      {(shown) => (
        <Top ref={top} gap={3} tabIndex={-1}>
          {children(shown)}
          <Pagination {...{ label, page, pageSize }} total={shown.total} onChange={turnTo} />
        </Top>
      )}
    </QueryView>
  );
}

/** Stands in for a list whose filters leave nothing. `things` is a plural, such as "companies". */
export function NoMatches({ things, onClear }: { things: string; onClear: () => void }) {
  // The button goes with the filters, so it hands on the focus first.
  function clear({ currentTarget }: MouseEvent<HTMLElement>) {
    currentTarget.blur();
    focusPage({ preventScroll: true });
    onClear();
  }

  return (
    <Card>
      <EmptyState
        icon={SearchX}
        title={`No matching ${things}`}
        description="Change the filters, or clear them to see everything."
      >
        <Button onClick={clear}>Clear Filters</Button>
      </EmptyState>
    </Card>
  );
}
