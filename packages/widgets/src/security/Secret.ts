import { styled } from 'styled-components';

/** Something to be copied or typed exactly. */
export const Secret = styled.code.attrs({ translate: 'no' })`
  display: block;
  padding: var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface-muted);
  font-family: var(--font-mono);
  font-size: var(--text-sm);
  line-height: 1.7;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  user-select: all;
`;
