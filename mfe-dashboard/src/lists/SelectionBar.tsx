import { media, Row, Text } from '@attestry/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { docked } from '../window/edges';

const rowBoxes = '[data-select] input';

const Bar = styled(Row)`
  ${docked}
  bottom: 0;
  z-index: var(--layer-bar);
  padding: var(--space-3) var(--space-4);
  border-top: 1px solid var(--border-strong);
  outline-offset: -2px;
  background: var(--surface-raised);
  box-shadow: var(--shadow-lg);

  /* Each line of it hides a part of the list. */
  ${media.phone} {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-1);
  }
`;

/** Keeps the page's end and the focused control from lying under the bar. */
const Clearance = createGlobalStyle<{ $height: number }>`
  html {
    scroll-padding-bottom: calc(${({ $height }) => $height}px + var(--space-10));
  }

  main {
    margin-bottom: ${({ $height }) => $height}px;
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
 * Stands at the window's foot while rows are selected. Tab would have to pass every row to reach
 * it, so Enter on a row's box comes here, and Escape goes back.
 */
export function SelectionBar({ children }: { children: ReactNode }) {
  const bar = useRef<HTMLDivElement>(null);
  // Its buttons wrap, by the window's width and the size of the text.
  const [height, setHeight] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(() => setHeight(bar.current?.offsetHeight ?? 0));
    if (bar.current) observer.observe(bar.current);
    return () => observer.disconnect();
  }, []);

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
    <Bar
      ref={bar}
      role="group"
      aria-label="Selection"
      justify="center"
      tabIndex={-1}
      data-print="hide"
    >
      <Clearance $height={height} />
      {children}
      <Hint size="xs" tone="secondary">
        Press Enter for these buttons
      </Hint>
    </Bar>
  );
}
