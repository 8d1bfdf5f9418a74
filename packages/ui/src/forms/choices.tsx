import { useId, type ComponentProps, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from '../text/Text';
import { media } from '../theme/media';
import { FieldError, Hint, Label } from './Field';

const Row = styled.label`
  display: flex;
  align-items: flex-start;
  gap: 10px;
  min-width: 0;
  padding-block: 2px;
  line-height: 21px;
  cursor: pointer;

  input {
    flex: none;
    width: 16px;
    height: 16px;
    margin-top: 2.5px;
    accent-color: var(--brand);
    cursor: inherit;
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: var(--text-sm);
    font-weight: 400;
  }

  &:has(:disabled) {
    color: var(--text-muted);
    cursor: not-allowed;
  }
`;

const CardRow = styled(Row)`
  padding: var(--space-3) 14px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-weight: 520;
  transition: border-color 120ms;

  &:hover {
    border-color: var(--border-control);
  }

  &:has(:checked) {
    border-color: var(--brand-text);
    background: var(--brand-soft);
  }
`;

interface ChoiceProps extends ComponentProps<'input'> {
  label: ReactNode;
  description?: ReactNode;
}

function Choice({
  frame: Frame,
  label,
  description,
  className,
  ...input
}: ChoiceProps & { frame: typeof Row }) {
  const id = useId();
  return (
    <Frame className={className}>
      <input
        aria-labelledby={input['aria-label'] ? undefined : `${id}-label`}
        aria-describedby={description ? `${id}-description` : undefined}
        {...input}
      />
      <span>
        <span id={`${id}-label`}>{label}</span>
        {description && <small id={`${id}-description`}>{description}</small>}
      </span>
    </Frame>
  );
}

export const Checkbox = (props: ChoiceProps) => <Choice frame={Row} type="checkbox" {...props} />;

export const CheckboxCard = (props: ChoiceProps) => (
  <Choice frame={CardRow} type="checkbox" {...props} />
);

export const RadioCard = (props: ChoiceProps) => <Choice frame={CardRow} type="radio" {...props} />;

const Choices = styled.div<{ $columns: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $columns }) => $columns}, minmax(0, 1fr));
  gap: var(--space-2);

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Group = styled.fieldset`
  display: grid;
  gap: 6px;

  legend {
    margin-bottom: 6px;
  }
`;

interface ChoiceGroupProps {
  legend: string;
  hideLegend?: boolean;
  columns?: number;
  hint?: ReactNode;
  error?: string;
  children: ReactNode;
}

/** What `Field` is to one control, for a set of radio or checkbox cards. */
export function ChoiceGroup(props: ChoiceGroupProps) {
  const { legend, hideLegend, columns = 1, hint, error, children } = props;
  const errorId = useId();
  const Legend = hideLegend ? VisuallyHidden : Label;
  return (
    <Group aria-describedby={error ? errorId : undefined}>
      <Legend as="legend">{legend}</Legend>
      <Choices $columns={columns}>{children}</Choices>
      <FieldError id={errorId}>{error}</FieldError>
      {hint && <Hint>{hint}</Hint>}
    </Group>
  );
}
