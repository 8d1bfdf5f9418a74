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
