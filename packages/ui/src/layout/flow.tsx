import type { ComponentProps, CSSProperties, ElementType } from 'react';
import { styled } from 'styled-components';
import { space, type Space } from '../theme/media';

interface FlowProps extends ComponentProps<'div'> {
  as?: ElementType;
  /** In steps of 4 px. */
  gap?: Space;
  align?: CSSProperties['alignItems'];
  justify?: CSSProperties['justifyContent'];
}

const Flex = styled.div<{ $flow: string; $gap: Space; $align?: string; $justify?: string }>`
  display: flex;
  flex-flow: ${({ $flow }) => $flow};
  align-items: ${({ $align }) => $align};
  justify-content: ${({ $justify }) => $justify};
  gap: ${({ $gap }) => space($gap)};
  min-width: 0;
`;

export function Stack({ gap = 4, align, justify, ...rest }: FlowProps) {
  return <Flex $flow="column" $gap={gap} $align={align} $justify={justify} {...rest} />;
}

/** Wraps unless told not to. */
export function Row(props: FlowProps & { wrap?: boolean }) {
  const { gap = 2, align = 'center', justify, wrap = true, ...rest } = props;
  const flow = wrap ? 'row wrap' : 'row';
  return <Flex $flow={flow} $gap={gap} $align={align} $justify={justify} {...rest} />;
}

const Columns = styled.div<{ $gap: Space; $min: number }>`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(${({ $min }) => $min}px, 100%), 1fr));
  gap: ${({ $gap }) => space($gap)};
`;

/** As many equal columns as fit, each at least `min` pixels wide. */
export function Grid(props: Omit<FlowProps, 'align' | 'justify'> & { min?: number }) {
  const { gap = 4, min = 240, ...rest } = props;
  return <Columns $gap={gap} $min={min} {...rest} />;
}

export const Divider = styled.hr`
  width: 100%;
  border: 0;
  border-top: 1px solid var(--border);
`;
