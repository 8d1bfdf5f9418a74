import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { VisuallyHidden } from '../text/Text';

const pulse = keyframes`
  50% {
    opacity: 0.5;
  }
`;

const Block = styled.span`
  display: block;
  max-width: 100%;
  border-radius: var(--radius-sm);
  background: var(--surface-strong);
  animation: ${pulse} 1.6s ease-in-out infinite;
`;

interface SkeletonProps {
  width?: number | string;
  height?: number | string;
  round?: boolean;
}

export function Skeleton({ width = '100%', height = 14, round }: SkeletonProps) {
  const circle = round ? { borderRadius: '50%', flex: 'none' } : undefined;
  return <Block aria-hidden style={{ width, height, ...circle }} />;
}

/** Wraps skeletons, and says "Loading" to a screen reader in their place. */
export function Loading({ children }: { children: ReactNode }) {
  return (
    <div role="status">
      <VisuallyHidden>Loading</VisuallyHidden>
      <div aria-hidden>{children}</div>
    </div>
  );
}
