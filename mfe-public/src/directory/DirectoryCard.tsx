import type { VendorCard } from '@attestry/contracts/vendors';
import { Checkbox, VisuallyHidden } from '@attestry/ui';
import { Award, Network, type LucideIcon } from 'lucide-react';
import { Fragment } from 'react';
import { styled } from 'styled-components';
import { More, ResultCard, shownPerList } from '../vendors/ResultCard';

const Line = styled.p`
  display: flex;
  gap: var(--space-2);
  color: var(--text-secondary);
  font-size: var(--text-xs);

  svg {
    margin-top: 2px;
    color: var(--text-muted);
  }

  & + & {
    margin-top: calc(-1 * var(--space-2));
  }
`;

function Names({ icon: Icon, label, names }: { icon: LucideIcon; label: string; names: string[] }) {
  if (names.length === 0) return null;
  return (
    <Line title={label}>
      <Icon size={14} />
      <span>
        <VisuallyHidden>{label}: </VisuallyHidden>
        {names.slice(0, shownPerList).map((name, index) => (
          <Fragment key={name}>
            {index > 0 && ', '}
            <bdi>{name}</bdi>
          </Fragment>
        ))}{' '}
        <More count={names.length} />
      </span>
    </Line>
  );
}

interface DirectoryCardProps {
  vendor: VendorCard;
  isCompared: boolean;
  onToggleCompare: () => void;
}

export function DirectoryCard({ vendor, isCompared, onToggleCompare }: DirectoryCardProps) {
  const badges = vendor.achievements.map(({ achievementName }) => achievementName);
  const partners = vendor.partners.map(({ partnerName }) => partnerName);

  return (
    <ResultCard
      vendor={vendor}
      action={
        <Checkbox
          label="Compare"
          aria-label={`Compare ${vendor.companyName}`}
          checked={isCompared}
          onChange={onToggleCompare}
        />
      }
    >
      <Names icon={Award} label="Badges" names={badges} />
      <Names icon={Network} label="Partners" names={partners} />
    </ResultCard>
  );
}
