import { ButtonLink, IconButton, media, Row, Text } from '@attestry/ui';
import { ArrowRight, X } from 'lucide-react';
import { createGlobalStyle, styled } from 'styled-components';
import { comparePath, maxCompared, useComparedProfiles } from '../compare/selection';

const KeepFocusClear = createGlobalStyle`
  html {
    scroll-padding-bottom: 160px;
  }
`;

const Tray = styled(Row)`
  position: sticky;
  bottom: var(--space-4);
  align-self: center;
  max-width: 100%;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);
`;

const Chips = styled(Row)`
  li {
    display: flex;
    align-items: center;
    padding-left: 10px;
    border-radius: var(--radius-sm);
    background: var(--surface-strong);
    font-size: var(--text-sm);
  }

  bdi {
    max-width: 150px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  ${media.phone} {
    order: -1;
    width: 100%;

    bdi {
      max-width: 96px;
    }
  }
`;

interface CompareTrayProps {
  chosen: readonly string[];
  onRemove: (uniqueId: string) => void;
}

export function CompareTray({ chosen, onRemove }: CompareTrayProps) {
  const profiles = useComparedProfiles(chosen);

  return (
    <Tray role="group" aria-label="Chosen for comparison" gap={3} justify="space-between">
      <KeepFocusClear />
      <Text size="sm" tone="muted" role="status">
        {chosen.length} of {maxCompared} chosen
      </Text>
      <Chips forwardedAs="ul" gap={1}>
        {profiles.map(({ uniqueId, query }) => {
          const name = query.data?.companyName ?? (query.isError ? 'Unavailable' : '…');
          return (
            <li key={uniqueId}>
              <bdi>{name}</bdi>
              <IconButton icon={X} label={`Remove ${name}`} onClick={() => onRemove(uniqueId)} />
            </li>
          );
        })}
      </Chips>
      <ButtonLink href={comparePath(chosen)} variant="primary" iconAfter={ArrowRight}>
        Compare
      </ButtonLink>
    </Tray>
  );
}
