import { css } from 'styled-components';

export const floatingPanel = css`
  z-index: var(--layer-popover);
  max-width: calc(100vw - var(--space-4));
  max-height: var(--radix-popper-available-height);
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: 10px;
  outline: none;
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);
`;

export const placement = { sideOffset: 6, collisionPadding: 8 };
