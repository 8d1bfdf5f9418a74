import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { media } from '../theme/media';

const List = styled.dl`
  display: grid;
  /* Four columns at most, so that an address or an id fits on one line. */
  grid-template-columns: repeat(auto-fill, minmax(clamp(21%, 150px, 100%), 1fr));
  gap: var(--space-4) var(--space-6);

  dt {
    color: var(--text-muted);
    font-size: var(--text-sm);
  }

  dt,
  dd {
    overflow-wrap: anywhere;
  }

  [data-wide] {
    grid-column: 1 / -1;
  }

  ${media.phone} {
    [data-unbroken] {
      grid-column: 1 / -1;
    }
  }
`;

/** An address or an id, which half of a phone's width would cut in two. */
const hasLongWord = (value: ReactNode) => typeof value === 'string' && /\S{19}/.test(value);

interface FactsProps {
  /** A fact with no value is left out. */
  facts: readonly { label: string; value: ReactNode; wide?: boolean }[];
  className?: string;
}

export function Facts({ facts, className }: FactsProps) {
  return (
    <List className={className}>
      {facts
        .filter(({ value }) => Boolean(value) || value === 0)
        .map(({ label, value, wide }) => (
          <div
            key={label}
            data-wide={wide || undefined}
            data-unbroken={hasLongWord(value) || undefined}
          >
            <dt>{label}</dt>
            <dd>{typeof value === 'string' ? <bdi>{value}</bdi> : value}</dd>
          </div>
        ))}
    </List>
  );
}

/** For long values, such as addresses: wider columns, and on a phone each beside its label. */
export const RoomyFacts = styled(Facts)`
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);

    > div {
      display: grid;
      grid-template-columns: 112px minmax(0, 1fr);
      align-items: baseline;
      column-gap: var(--space-2);
    }
  }
`;
