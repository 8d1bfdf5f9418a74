import type { AnswerOption, Question } from '@attestry/contracts/assessments';
import { media, shades, type GradeColor } from '@attestry/ui';
import { useId } from 'react';
import { styled } from 'styled-components';
import type { DraftAnswer } from './answers';

type Value = NonNullable<DraftAnswer['value']>;

const colors: Record<Value, GradeColor> = {
  Yes: 'green',
  Mostly: 'blue',
  Partially: 'yellow',
  No: 'red',
  'N/A': 'grey',
};

const Group = styled.div`
  display: grid;
  gap: var(--space-2);
`;

const Option = styled.label<{ $color: GradeColor }>`
  --fill: ${({ $color }) => shades($color).fill};
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;
  gap: 2px var(--space-3);
  padding: var(--space-3) 14px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface);
  cursor: pointer;
  transition: border-color 120ms;

  &:hover {
    border-color: var(--fill);
  }

  &:has(:checked) {
    border-color: var(--fill);
    background: ${({ $color }) => shades($color).soft};
    box-shadow: 0 0 0 1px var(--fill);
  }

  input {
    width: 18px;
    height: 18px;
    margin-top: 1.5px;
    border: 2px solid var(--fill);
    border-radius: 50%;
    appearance: none;
    cursor: inherit;

    &:checked {
      border-width: 6px;
    }
  }

  strong {
    margin-right: var(--space-2);
    color: ${({ $color }) => shades($color).text};
  }

  small {
    color: var(--text-muted);
    font-size: var(--text-sm);
  }
`;

const Guidance = styled.span`
  &:empty {
    display: none;
  }

  grid-column: 2 / -1;
  color: var(--text-secondary);
  font-size: var(--text-sm);
`;

const Points = styled.span`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 21px;
  color: var(--text-muted);
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;

  kbd {
    width: 18px;
    border: 1px solid var(--border-strong);
    border-radius: 4px;
    background: var(--surface);
    font: 500 0.6875rem / 16px var(--font);
    text-align: center;

    ${media.phone} {
      display: none;
    }
  }
`;

interface AnswerOptionsProps {
  question: Question;
  options: readonly AnswerOption[];
  value: Value | undefined;
  onChoose: (value: Value) => void;
  labelledBy: string;
  showKeys?: boolean;
}

export function AnswerOptions(props: AnswerOptionsProps) {
  const { question, options, value, onChoose, labelledBy, showKeys } = props;
  const name = useId();

  const choices: {
    value: Value;
    label: string;
    description: string;
    guidance: string;
    points?: number;
  }[] = options.map((option) => ({ ...option, guidance: question.guidance[option.value] }));
  if (question.notApplicableWhen) {
    choices.push({
      value: 'N/A',
      label: 'Not applicable',
      description: 'Needs a reason, and is left out of the score.',
      guidance: question.notApplicableWhen,
    });
  }

  return (
    <Group role="radiogroup" aria-labelledby={labelledBy}>
      {choices.map((choice, index) => {
        const id = `${name}-${index}`;
        const isScored = choice.points !== undefined;
        return (
          <Option key={choice.value} $color={colors[choice.value]}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChoose(choice.value)}
              aria-label={choice.label}
              aria-describedby={`${id}-description ${id}-guidance ${id}-points`}
            />
            <span>
              <strong>{choice.label}</strong>{' '}
              <small id={`${id}-description`}>{choice.description}</small>
            </span>
            <Points id={`${id}-points`}>
              {isScored && question.weight !== 0 && `${choice.points} pts`}
              {isScored && showKeys && <kbd aria-hidden>{index + 1}</kbd>}
            </Points>
            <Guidance id={`${id}-guidance`}>{choice.guidance}</Guidance>
          </Option>
        );
      })}
    </Group>
  );
}
