import { CircleAlert } from 'lucide-react';
import { createContext, useContext, useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from '../text/Text';

interface ControlProps {
  id?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

const ControlContext = createContext<ControlProps>({});

/** The attributes that tie a control to the `Field` around it. */
export const useFieldControl = () => useContext(ControlContext);

const Wrapper = styled.div`
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-width: 0;
`;

export const Label = styled.label`
  font-size: var(--text-sm);
  font-weight: 550;
`;

const LabelRow = styled.div`
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
  font-size: var(--text-sm);
`;

const Optional = styled.span`
  color: var(--text-muted);
  font-weight: 400;
`;

export const Hint = styled.p`
  color: var(--text-muted);
  font-size: var(--text-sm);
`;

const ErrorText = styled.p`
  display: flex;
  gap: 6px;
  color: var(--danger);
  font-size: var(--text-sm);

  svg {
    margin-top: 3px;
  }
`;

export function FieldError({ id, children }: { id?: string; children?: ReactNode }) {
  if (!children) return null;
  return (
    <ErrorText id={id} role="alert">
      <CircleAlert size={14} />
      {children}
    </ErrorText>
  );
}

interface FieldProps {
  label: string;
  /** For a filter bar, where the control explains itself. */
  hideLabel?: boolean;
  optional?: boolean;
  hint?: ReactNode;
  error?: string;
  /** Sits opposite the label, as "Forgot your password" does. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Labels the one Input, Select or Textarea inside it, and shows its hint and error. */
export function Field(props: FieldProps) {
  const { label, hideLabel, optional, hint, error, aside, className, children } = props;
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  const control = {
    id,
    'aria-describedby': describedBy || undefined,
    'aria-invalid': error ? true : undefined,
  };

  return (
    <Wrapper className={className}>
      {hideLabel ? (
        <VisuallyHidden as="label" htmlFor={id}>
          {label}
        </VisuallyHidden>
      ) : (
        <LabelRow>
          <Label htmlFor={id}>
            {label}
            {optional && <Optional> (optional)</Optional>}
          </Label>
          {aside}
        </LabelRow>
      )}
      <ControlContext value={control}>{children}</ControlContext>
      <FieldError id={`${id}-error`}>{error}</FieldError>
      {hint && <Hint id={`${id}-hint`}>{hint}</Hint>}
    </Wrapper>
  );
}
