import { Check, Lock } from 'lucide-react';
import { styled } from 'styled-components';
import { VisuallyHidden } from '../text/Text';
import { media } from '../theme/media';

export type StepState = 'completed' | 'current' | 'available' | 'locked';

export interface Step<Id extends string = string> {
  id: Id;
  label: string;
  description?: string;
  state: StepState;
}

const List = styled.ol`
  display: flex;
  flex-direction: column;
  gap: 2px;

  &[data-horizontal] {
    flex-flow: row wrap;
    gap: var(--space-1) var(--space-2);
  }

  ${media.phone} {
    &[data-folds] {
      flex-direction: row;
      justify-content: space-between;

      [data-state] > :last-child {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  }
`;

const Item = styled.div`
  display: flex;
  align-items: flex-start;
  gap: 10px;
  width: 100%;
  padding: var(--space-2) 10px;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: var(--text-secondary);
  font-weight: 500;
  text-align: start;

  &:is(button):hover {
    background: var(--surface-muted);
  }

  &[data-state='current'] {
    background: var(--brand-soft);
    color: var(--text);
  }

  &[data-state='locked'] {
    color: var(--text-muted);
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }
`;

const Marker = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 21px;
  height: 21px;
  border: 1px solid var(--border-strong);
  border-radius: 50%;
  font-size: 0.6875rem;
  font-weight: 600;
  line-height: 1;

  [data-state='current'] > & {
    border-color: var(--brand-text);
    color: var(--brand-text);
  }

  [data-state='completed'] > & {
    border-color: var(--brand);
    background: var(--brand);
    color: var(--on-brand);
  }
`;

interface StepperProps<Id extends string> {
  label: string;
  steps: readonly Step<Id>[];
  horizontal?: boolean;
  /** On a phone, only a row of markers shows. The page's heading must then name the current step. */
  folds?: boolean;
  /** Makes the completed and available steps buttons. */
  onSelect?: (id: Id) => void;
}

export function Stepper<Id extends string>(props: StepperProps<Id>) {
  const { label, steps, horizontal, folds, onSelect } = props;

  function marker(state: StepState, index: number) {
    if (state === 'completed') return <Check size={12} strokeWidth={3} />;
    // Where no step can be chosen, a padlock would say nothing.
    return state === 'locked' && onSelect ? <Lock size={11} /> : index + 1;
  }

  return (
    <List
      aria-label={label}
      data-horizontal={horizontal || undefined}
      data-folds={folds || undefined}
    >
      {steps.map(({ id, label, description, state }, index) => (
        <li key={id} aria-current={state === 'current' ? 'step' : undefined}>
          <Item
            data-state={state}
            {...(onSelect &&
              state !== 'locked' && { as: 'button', type: 'button', onClick: () => onSelect(id) })}
          >
            <Marker aria-hidden>{marker(state, index)}</Marker>
            <span>
              {label}
              {state === 'completed' && <VisuallyHidden> (completed)</VisuallyHidden>}
              {state === 'locked' && onSelect && <VisuallyHidden> (locked)</VisuallyHidden>}
              {description && <small>{description}</small>}
            </span>
          </Item>
        </li>
      ))}
    </List>
  );
}
