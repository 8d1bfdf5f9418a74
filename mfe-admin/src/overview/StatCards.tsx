import { Button, errorMessage, media, Notice, Stat, type ApiOutput } from '@attestry/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { BadgeCheck, Clock, Eye, MessageSquare, UserRoundPen } from 'lucide-react';
import { styled } from 'styled-components';

const cards = [
  { figure: 'pendingApprovals', label: 'Pending Approvals', icon: Clock },
  { figure: 'listedVendors', label: 'Listed Profiles', icon: BadgeCheck },
  { figure: 'pendingEditRequests', label: 'Pending Requests', icon: UserRoundPen },
  { figure: 'openFeedback', label: 'Open Feedback', icon: MessageSquare },
  { figure: 'totalViews', label: 'Total Views', icon: Eye },
] as const;

const Cards = styled.section`
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: var(--space-3);

  ${media.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);

    > :first-child {
      grid-column: 1 / -1;
    }
  }
`;

export function StatCards({ stats }: { stats: UseQueryResult<ApiOutput<'GET /api/admin/stats'>> }) {
  if (stats.isError && !stats.isFetching) {
    return (
      <Notice
        tone="danger"
        title="The figures could not be loaded"
        action={<Button onClick={() => stats.refetch()}>Retry</Button>}
      >
        {errorMessage(stats.error)}
      </Notice>
    );
  }

  return (
    <Cards aria-label="Figures">
      {cards.map(({ figure, ...card }) => (
        <Stat key={figure} value={stats.data?.[figure]} {...card} />
      ))}
    </Cards>
  );
}
