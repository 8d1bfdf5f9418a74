import {
  recipientStatuses,
  recipientStatusLabels,
  type Campaign,
  type RecipientStatus,
} from '@attestry/contracts/assessments';
import { Card, formatNumber, media, toneColors } from '@attestry/ui';
import { styled } from 'styled-components';
import { tierFilters, tierLabels } from '../../suppliers/tiers';
import { countOf, statusTones } from '../status';

const Grid = styled.table`
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
  text-align: center;

  th {
    color: var(--text-muted);
    font-size: var(--text-sm);
    font-weight: 500;
  }

  tr > :first-child {
    width: 12%;
    text-align: start;
  }

  td {
    padding: 2px;
  }

  tbody > :first-child {
    font-size: var(--text-2xl);
    font-weight: 600;
  }

  ${media.phone} {
    table-layout: auto;

    th {
      font-size: 0.6875rem;
      overflow-wrap: normal;
    }

    tbody > :first-child {
      font-size: var(--text-lg);
    }
  }
`;

const Cell = styled.button<{ $status: RecipientStatus }>`
  width: 100%;
  min-height: 28px;
  padding: var(--space-1) 0;
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: ${({ $status }) => toneColors[statusTones[$status]].soft};
  color: ${({ $status }) => toneColors[statusTones[$status]].text};
  font: inherit;
  cursor: pointer;

  &:hover,
  &[aria-pressed='true'] {
    border-color: currentcolor;
  }

  &:disabled {
    border-color: transparent;
    background: none;
    color: var(--text-muted);
    cursor: default;
  }
`;

interface CountsProps {
  campaign: Campaign;
  chosen: { status: string; tier: string };
  onChoose: (filters: CountsProps['chosen']) => void;
}

/** Each number filters the list below it. */
export function Counts({ campaign, chosen, onChoose }: CountsProps) {
  const inTier = (tier: string, status?: string) =>
    countOf(
      campaign,
      (one) => (!tier || (one.tier ?? 'none') === tier) && (!status || one.status === status),
    );
  const used = tierFilters.filter((tier) => inTier(tier) > 0);
  const rows = [
    { tier: '', label: 'All' },
    ...(used.length > 1 ? used.map((tier) => ({ tier, label: tierLabels[tier] })) : []),
  ];

  return (
    <Card padding={4}>
      <Grid aria-label="Answers by tier">
        <thead>
          <tr>
            <th scope="col">Tier</th>
            {recipientStatuses.map((status) => (
              <th key={status} scope="col">
                {recipientStatusLabels[status]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ tier, label }) => (
            <tr key={tier}>
              <th scope="row">{label}</th>
              {recipientStatuses.map((status) => {
                const count = inTier(tier, status);
                const isChosen = chosen.status === status && chosen.tier === tier;
                return (
                  <td key={status}>
                    <Cell
                      type="button"
                      $status={status}
                      disabled={count === 0 && !isChosen}
                      aria-pressed={isChosen}
                      aria-label={`${label}, ${recipientStatusLabels[status]}: ${count}`}
                      onClick={() =>
                        onChoose(isChosen ? { status: '', tier: '' } : { status, tier })
                      }
                    >
                      {formatNumber(count)}
                    </Cell>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Grid>
    </Card>
  );
}
