import { focusPage } from '@attestry/ui';
import type { MouseEvent } from 'react';
import { styled } from 'styled-components';

const Anchor = styled.a`
  position: fixed;
  top: var(--space-2);
  left: var(--space-2);
  z-index: var(--layer-toast);
  padding: var(--space-2) var(--space-4);
  border-radius: var(--radius);
  background: var(--surface-raised);
  font-weight: 520;

  &:not(:focus) {
    clip-path: inset(50%);
  }
`;

// Each slice draws its own `<main>`, so the link finds it rather than naming it.
function skip(event: MouseEvent) {
  event.preventDefault();
  focusPage();
}

export function SkipLink() {
  return (
    <Anchor href="#content" data-print="hide" onClick={skip}>
      Skip to content
    </Anchor>
  );
}
