import type { ComponentProps, ElementType } from 'react';
import { styled } from 'styled-components';
import { media, space, type Space } from '../theme/media';

const Surface = styled.div<{ $padding: Space; $gap: Space }>`
  display: flex;
  flex-direction: column;
  gap: ${({ $gap }) => space($gap)};
  min-width: 0;
  padding: ${({ $padding }) => space($padding)};
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface);
  box-shadow: var(--shadow-sm);

  ${media.phone} {
    padding: min(${({ $padding }) => space($padding)}, var(--space-4));
  }
`;

interface CardProps extends ComponentProps<'div'> {
  as?: ElementType;
  padding?: Space;
  /** Between its children, which it stacks. */
  gap?: Space;
}

export function Card({ padding = 6, gap = 4, ...rest }: CardProps) {
  return <Surface $padding={padding} $gap={gap} {...rest} />;
}
