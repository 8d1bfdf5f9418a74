import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Card } from '../layout/Card';
import { Skeleton } from '../status/Skeleton';
import { formatNumber } from '../text/format';

const Frame = styled(Card)`
  dt {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  dt,
  dd + dd {
    color: var(--text-muted);
    font-size: var(--text-sm);
  }

  dt + dd {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 34px;
    font-size: var(--text-2xl);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    letter-spacing: -0.026em;
    line-height: 1.3;
  }
`;

interface StatProps {
  label: string;
  /** Undefined while it loads. */
  value: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
}

export function Stat({ label, value, hint, icon: Icon }: StatProps) {
  const shown = typeof value === 'number' ? formatNumber(value) : value;
  return (
    <Frame forwardedAs="dl" padding={4} gap={1}>
      <dt>
        {label}
        {Icon && <Icon />}
      </dt>
      <dd>{value === undefined ? <Skeleton width={56} height={24} /> : shown}</dd>
      {hint && <dd>{hint}</dd>}
    </Frame>
  );
}
