import { Circle, CircleCheck, CircleDot } from 'lucide-react';
import { styled } from 'styled-components';

export interface DomainTile {
  id: string;
  name: string;
  state: 'complete' | 'in-progress' | 'pending';
  score?: number;
}

const looks = {
  complete: { Icon: CircleCheck, label: 'Complete' },
  'in-progress': { Icon: CircleDot, label: 'In Progress' },
  pending: { Icon: Circle, label: 'Pending' },
};

const Frame = styled.div`
  container-type: inline-size;

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);

    @container (min-width: 480px) {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    @container (min-width: 940px) {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
`;

const Tile = styled.button`
  display: grid;
  align-content: start;
  width: 100%;
  height: 100%;
  padding: var(--space-2) 10px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: var(--text-sm);
  font-weight: 540;
  text-align: start;

  &:hover:enabled {
    border-color: var(--border-control);
  }

  &[aria-current='true'] {
    border-color: var(--brand-text);
    background: var(--brand-soft);
  }

  small {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 450;
  }

  &[data-state='complete'] small {
    color: var(--success);
  }

  &[data-state='in-progress'] small {
    color: var(--brand-text);
  }
`;

interface DomainTilesProps {
  tiles: readonly DomainTile[];
  currentId: string | undefined;
  disabled: boolean;
  onSelect: (id: string) => void;
}

export function DomainTiles({ tiles, currentId, disabled, onSelect }: DomainTilesProps) {
  return (
    <Frame>
      <ul aria-label="Security domains">
        {tiles.map(({ id, name, state, score }) => {
          const { Icon, label } = looks[state];
          return (
            <li key={id}>
              <Tile
                type="button"
                data-state={state}
                aria-current={id === currentId}
                disabled={disabled}
                onClick={() => onSelect(id)}
              >
                {name}{' '}
                <small>
                  <Icon size={12} strokeWidth={2.25} />
                  {state === 'complete' ? `${label} · ${score}%` : label}
                </small>
              </Tile>
            </li>
          );
        })}
      </ul>
    </Frame>
  );
}
