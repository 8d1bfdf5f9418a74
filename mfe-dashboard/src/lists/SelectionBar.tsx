import { media, Row, Text } from '@attestry/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { createGlobalStyle, styled } from 'styled-components';

const rowBoxes = '[data-select] input';

const Bar = styled(Row)`
  position: sticky;
  bottom: var(--space-4);
  z-index: 2;
  align-self: center;
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);

  /* Each line of it hides a part of the list. */
  ${media.phone} {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-1);
  }
`;

/** Keeps the focused row from lying under the bar, whose own buttons must not scroll the page. */
const Clearance = createGlobalStyle`
  html:has(tbody :focus) {
    scroll-padding-bottom: 112px;
  }
`;

/** Above the bar, so that no button moves as it comes and goes. */
const Hint = styled(Text)`
  display: none;
  position: absolute;
  bottom: calc(100% + var(--space-1));
  padding: 2px var(--space-2);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-sm);
  background: var(--surface-raised);

  main:has(${rowBoxes}:focus-visible) & {
    display: block;
  }
`;

/**
 * Floats under a table while rows are selected. Tab would have to pass every row to reach it, so
 * Enter on a row's box comes here, and Escape goes back.
 */
export function SelectionBar({ children }: { children: ReactNode }) {
  const bar = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let box: HTMLElement | undefined;
    function jump({ key, target }: KeyboardEvent) {
      if (!(target instanceof HTMLElement)) return;
      if (key === 'Escape' && bar.current?.contains(target)) box?.focus();
      if (key !== 'Enter' || !target.matches(rowBoxes)) return;
      box = target;
      bar.current?.focus({ preventScroll: true });
    }
    addEventListener('keydown', jump);
    return () => {
      removeEventListener('keydown', jump);
      if (document.activeElement === document.body) box?.focus({ preventScroll: true });
    };
  }, []);

  return (
    <Bar ref={bar} role="group" aria-label="Selection" justify="center" tabIndex={-1}>
      <Clearance />
      {children}
      <Hint size="xs" tone="secondary">
        Press Enter for these buttons
      </Hint>
    </Bar>
  );
}
