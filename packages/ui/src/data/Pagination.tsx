import { ChevronLeft, ChevronRight } from 'lucide-react';
import { styled } from 'styled-components';
import { Button } from '../actions/Button';
import { media } from '../theme/media';

/** The first and last pages and those round the current one; null stands for a gap. */
export function pageNumbers(page: number, count: number): (number | null)[] {
  if (count <= 7) return Array.from({ length: count }, (_, index) => index + 1);
  if (page <= 4) return [1, 2, 3, 4, 5, null, count];
  if (page >= count - 3) return [1, null, count - 4, count - 3, count - 2, count - 1, count];
  return [1, null, page - 1, page, page + 1, null, count];
}

const Nav = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  color: var(--text-muted);
  font-variant-numeric: tabular-nums;

  ${media.phone} {
    gap: 2px;

    button {
      gap: 0;
      padding-inline: var(--space-2);
    }

    button span {
      width: 0;
      overflow: hidden;
      white-space: nowrap;
    }
  }
`;

interface PaginationProps {
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
  /** Tells two on one page apart. */
  label?: string;
}

export function Pagination({ page, pageSize, total, onChange, label }: PaginationProps) {
  const count = Math.max(1, Math.ceil(total / pageSize));
  if (count === 1 && page === 1) return null;

  return (
    <Nav aria-label={label ?? 'Pagination'}>
      <Button
        variant="ghost"
        size="sm"
        icon={ChevronLeft}
        disabled={page <= 1}
        onClick={() => onChange(Math.min(page - 1, count))}
      >
        <span>Previous</span>
      </Button>
      {pageNumbers(page, count).map((number, index) =>
        number === null ? (
          <span key={`gap-${index}`} aria-hidden>
            …
          </span>
        ) : (
          <Button
            key={number}
            variant={number === page ? 'secondary' : 'ghost'}
            size="sm"
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
            onClick={() => onChange(number)}
          >
            {number}
          </Button>
        ),
      )}
      <Button
        variant="ghost"
        size="sm"
        iconAfter={ChevronRight}
        disabled={page >= count}
        onClick={() => onChange(page + 1)}
      >
        <span>Next</span>
      </Button>
    </Nav>
  );
}
