import * as Radix from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Badge } from '../status/Badge';

const List = styled(Radix.List)`
  display: flex;
  gap: var(--space-6);
  margin-bottom: var(--space-5);
  overflow-x: auto;
  box-shadow: inset 0 -1px var(--border);
  scrollbar-width: none;
`;

const Trigger = styled(Radix.Trigger)`
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  height: 42px;
  padding: 0 2px;
  border: 0;
  border-bottom: 2px solid transparent;
  background: none;
  color: var(--text-muted);
  font-weight: 520;
  outline-offset: -2px;

  &:hover,
  &[data-state='active'] {
    color: var(--text);
  }

  &[data-state='active'] {
    border-color: var(--brand-text);
  }
`;

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly { value: Value; label: string; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
  /** The chosen tab's panel. */
  children: ReactNode;
}

export function Tabs<Value extends string>(props: TabsProps<Value>) {
  const { label, tabs, value, onChange, children } = props;
  return (
    <Radix.Root value={value} onValueChange={(next) => onChange(next as Value)}>
      <List aria-label={label}>
        {tabs.map((tab) => (
          <Trigger key={tab.value} value={tab.value}>
            {tab.label}
            {!!tab.count && <Badge>{tab.count}</Badge>}
          </Trigger>
        ))}
      </List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value}>
          {tab.value === value && children}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
