import type { ComponentProps, ElementType } from 'react';
import { styled } from 'styled-components';

export const VisuallyHidden = styled.span`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

const colors = {
  default: 'var(--text)',
  secondary: 'var(--text-secondary)',
  muted: 'var(--text-muted)',
  success: 'var(--success)',
  warning: 'var(--warning)',
  danger: 'var(--danger)',
};

type Size = 'xs' | 'sm' | 'md' | 'lg' | 'xl' | '2xl';

const StyledText = styled.p<{ $size?: Size; $tone?: keyof typeof colors; $strong?: boolean }>`
  color: ${({ $tone }) => $tone && colors[$tone]};
  font-size: ${({ $size }) => $size && `var(--text-${$size})`};
  font-weight: ${({ $strong }) => $strong && 560};
`;

interface TextProps extends ComponentProps<'p'> {
  as?: ElementType;
  size?: Size;
  tone?: keyof typeof colors;
  strong?: boolean;
}

export function Text({ size, tone, strong, ...rest }: TextProps) {
  return <StyledText $size={size} $tone={tone} $strong={strong} {...rest} />;
}

const tracking = { md: '-0.006em', lg: '-0.012em', xl: '-0.02em', '2xl': '-0.026em' };

const StyledHeading = styled.h2<{ $size: keyof typeof tracking }>`
  font-size: var(--text-${({ $size }) => $size});
  letter-spacing: ${({ $size }) => tracking[$size]};
`;

interface HeadingProps extends ComponentProps<'h2'> {
  as?: 'h1' | 'h2' | 'h3' | 'h4';
  size?: keyof typeof tracking;
}

export function Heading({ size = 'lg', ...rest }: HeadingProps) {
  return <StyledHeading $size={size} {...rest} />;
}

/** Paragraphs that a person wrote: in their own direction, with their line breaks. */
export const UserText = styled.p.attrs({ dir: 'auto' })`
  max-width: 80ch;
  overflow-wrap: anywhere;
  white-space: pre-line;
`;

/** Figures that line up in a column. */
export const Numeric = styled.span`
  font-variant-numeric: tabular-nums;
`;
