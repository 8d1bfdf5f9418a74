import { media } from '@attestry/ui';
import { styled } from 'styled-components';
import { Link } from 'wouter';

/** A search box, then its selects. */
export const FilterBar = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);

  > * {
    flex: 0 1 180px;
  }

  > :first-child {
    flex: 1 1 240px;
  }

  ${media.phone} {
    > * {
      flex: 1 1 140px;
    }
  }
`;

export const RowLink = styled(Link)`
  color: var(--text);
  font-size: var(--text-md);
  font-weight: 560;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
`;

export const NoWrap = styled.span`
  white-space: nowrap;
`;

/** An address on one line, cut short where its column is narrow. */
export const Address = styled.p`
  /* No width of its own, so that it never widens the column. */
  width: 0;
  min-width: max(100%, 96px);
  overflow: hidden;
  color: var(--text-muted);
  font-size: var(--text-xs);
  text-overflow: ellipsis;
  white-space: nowrap;
`;
