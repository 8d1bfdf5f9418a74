import * as Radix from '@radix-ui/react-dropdown-menu';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconButton } from '../actions/Button';
import { floatingPanel, placement } from './floating';

const Content = styled(Radix.Content)`
  ${floatingPanel}
  min-width: 180px;
  padding: var(--space-1);
`;

const Item = styled(Radix.Item)<{ $destructive?: boolean }>`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 32px;
  padding: 0 10px;
  border-radius: var(--radius-sm);
  outline-offset: -2px;
  color: ${({ $destructive }) => ($destructive ? 'var(--danger)' : 'var(--text)')};
  cursor: pointer;

  &[data-highlighted] {
    background: var(--surface-strong);
  }

  &[data-disabled] {
    opacity: 0.5;
    cursor: not-allowed;
  }
`;

interface MenuProps {
  /** Names the default "…" button. */
  label: string;
  /** A Button to use instead. */
  trigger?: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ label, trigger, align = 'end', children }: MenuProps) {
  const button = useRef<HTMLButtonElement>(null);
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild ref={button}>
        {trigger ?? <IconButton icon={Ellipsis} label={label} />}
      </Radix.Trigger>
      {/* Not in a portal, so it stays inside the page's landmarks. */}
      <Content
        align={align}
        {...placement}
        // A dialog that an item opens returns focus to whatever has it now, and items vanish.
        onClickCapture={() => button.current?.focus()}
        // That move must not close the menu before the click has reached its item.
        onFocusOutside={(event) => {
          if (event.target === button.current) event.preventDefault();
        }}
      >
        {children}
      </Content>
    </Radix.Root>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  destructive?: boolean;
  disabled?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, destructive, children, ...rest }: MenuItemProps) {
  return (
    <Item $destructive={destructive} {...rest}>
      {Icon && <Icon />}
      {children}
    </Item>
  );
}
