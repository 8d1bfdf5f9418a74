import { styled } from 'styled-components';

/** An action that sits in a sentence and looks like a link. */
export const TextButton = styled.button.attrs(({ type = 'button' }) => ({ type }))`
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

  &:hover:enabled {
    text-decoration: underline;
  }

  &:disabled {
    color: var(--text-muted);
  }
`;
