import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import { css, styled } from 'styled-components';
import { media } from '../theme/media';
import { useFieldControl } from './Field';

const control = css`
  display: block;
  width: 100%;
  min-width: 0;
  min-height: 36px;
  padding: 6px 11px;
  border: 1px solid var(--border-strong);
  border-bottom-color: var(--border-control);
  border-radius: var(--radius);
  background: var(--surface);
  transition: box-shadow 120ms;

  &::placeholder {
    color: var(--text-muted);
  }

  &:focus-visible {
    border-color: var(--brand-text);
    outline: 1px solid var(--brand-text);
    outline-offset: 0;
    box-shadow: 0 0 0 4px var(--brand-soft);
  }

  &[aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
    --brand-soft: var(--danger-soft);
  }

  &:disabled,
  &[readonly]:not(:focus-visible) {
    border-color: var(--border);
    background: var(--surface-muted);
    color: var(--text-secondary);
  }

  /* Below 16 px, iOS zooms the page when a field takes focus. */
  ${media.phone} {
    min-height: 40px;
    font-size: var(--text-lg);
  }
`;

const StyledInput = styled.input`
  ${control}
`;

export function Input(props: ComponentProps<'input'>) {
  const isProse = props.type === undefined || props.type === 'text';
  return <StyledInput dir={isProse ? 'auto' : undefined} {...useFieldControl()} {...props} />;
}

const StyledTextarea = styled.textarea`
  ${control}
  padding-block: var(--space-2);
  resize: vertical;
`;

export function Textarea(props: ComponentProps<'textarea'>) {
  return <StyledTextarea dir="auto" rows={4} {...useFieldControl()} {...props} />;
}

const SelectFrame = styled.div`
  position: relative;
  min-width: 0;

  select {
    ${control}
    padding-right: var(--space-8);
    text-overflow: ellipsis;
    appearance: none;
  }

  svg {
    position: absolute;
    top: calc(50% - 8px);
    right: 10px;
    color: var(--text-muted);
    pointer-events: none;
  }
`;

interface SelectProps extends ComponentProps<'select'> {
  /** The label of a first option whose value is ''. */
  placeholder?: string;
  options?: readonly (string | { value: string; label: string })[];
}

export function Select({ placeholder, options = [], className, children, ...rest }: SelectProps) {
  return (
    <SelectFrame className={className}>
      <select {...useFieldControl()} {...rest}>
        {placeholder && <option value="">{placeholder}</option>}
        {options
          .map((option) => (typeof option === 'string' ? { value: option, label: option } : option))
          .map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        {children}
      </select>
      <ChevronDown />
    </SelectFrame>
  );
}
