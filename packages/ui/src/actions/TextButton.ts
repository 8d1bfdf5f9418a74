import { styled } from 'styled-components';
import { PlainButton } from './PlainButton';

/** An action that sits in a sentence and looks like a link. */
export const TextButton = styled(PlainButton).attrs(({ type = 'button' }) => ({ type }))`
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
  min-height: 24px;
  padding: 0;
  border: 0;
  border-radius: 2px;
  background: none;
  color: var(--brand-text);
  font-weight: 500;
  text-align: start;
  text-underline-offset: 3px;

  &:hover:enabled:not([data-disabled]) {
    text-decoration: underline;
  }

  &:disabled,
  &[data-disabled] {
    color: var(--text-muted);
  }
`;
