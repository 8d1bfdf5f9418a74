import * as Radix from '@radix-ui/react-popover';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { space, type Space } from '../theme/media';
import { floatingPanel, placement } from './floating';

const Content = styled(Radix.Content)<{ $width: number; $padding: Space }>`
  ${floatingPanel}
  width: ${({ $width }) => $width}px;
  padding: ${({ $padding }) => space($padding)};
`;

interface PopoverProps {
  /** Names the panel. */
  label: string;
  trigger: ReactElement;
  align?: 'start' | 'center' | 'end';
  width?: number;
  padding?: Space;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
}

export function Popover(props: PopoverProps) {
  const { label, trigger, align = 'start', width = 340, padding = 4, children, ...root } = props;
  return (
    <Radix.Root {...root}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Content aria-label={label} align={align} $width={width} $padding={padding} {...placement}>
          {children}
        </Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
