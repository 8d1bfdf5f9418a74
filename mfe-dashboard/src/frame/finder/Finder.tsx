// Ctrl-K: one box that leads to any record or page.
import { Dialog, errorMessage, mayLeave, Notice, SearchBox, Text, useShell } from '@attestry/ui';
import { useEffect, useEffectEvent, useId, useState, type KeyboardEvent } from 'react';
import { styled } from 'styled-components';
import { usePages } from './usePages';
import { useRecords, type Result } from './useRecords';

const pauseMs = 120;

const List = styled.div`
  height: min(400px, 50dvh);
  margin-inline: calc(-1 * var(--space-2));
  overflow-y: auto;

  [role='group'] > p {
    padding: var(--space-2) var(--space-2) var(--space-1);
  }
`;

const Option = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 36px;
  padding-inline: var(--space-2);
  scroll-margin-top: 32px;
  border-radius: var(--radius);
  cursor: pointer;

  &[aria-selected='true'] {
    background: var(--brand-soft);
    color: var(--brand-text);
  }

  svg {
    flex: none;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;

    + bdi {
      flex: 1 1 30%;
      color: var(--text-secondary);
      font-size: var(--text-sm);
    }
  }
`;

function useSettled(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), pauseMs);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

export function Finder({ onClose }: { onClose: () => void }) {
  const { navigate } = useShell();
  const listId = useId();
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const search = useSettled(text);
  const records = useRecords(search);
  const isSearching = search !== text || records.isSearching;

  const groups = Object.entries({ Pages: usePages(text), ...records.groups }).flatMap(
    ([name, results = []]) => (results.length > 0 ? { name, results } : []),
  );
  const results = groups.flatMap((group) => group.results);
  const [moved, setMoved] = useState<number>();
  const place = Math.min(moved ?? 0, results.length - 1);
  const idAt = (index: number) => `${listId}-${index}`;

  async function open(result: Result | undefined) {
    if (!result) return;
    onClose();
    if (await mayLeave('page')) navigate(result.href);
  }

  // Enter may come before the results of what was typed, and must not open an earlier one.
  const [isWanted, setWanted] = useState(false);
  const isFirstKnown = !isSearching || groups[0]?.name === 'Pages';
  const openFirst = useEffectEvent(() => void open(results[0]));
  useEffect(() => {
    if (isWanted && isFirstKnown) openFirst();
  }, [isWanted, isFirstKnown]);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!step) return moved === undefined ? setWanted(true) : void open(results[place]);
    const next = (place + step + results.length) % (results.length || 1);
    setMoved(next);
    document.getElementById(idAt(next))?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Dialog title="Find anything" size="lg" onClose={onClose}>
      <SearchBox
        label="Find a supplier, assessment, answer, document or page"
        placeholder="A supplier, assessment, answer, document or page"
        role="combobox"
        aria-expanded={results.length > 0}
        aria-controls={listId}
        aria-activedescendant={place >= 0 ? idAt(place) : undefined}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setMoved(undefined);
          setWanted(false);
        }}
        onKeyDown={onKeyDown}
      />
      <Notice tone="danger">{records.error && errorMessage(records.error)}</Notice>
      <List id={listId} role="listbox" aria-label="Results" aria-busy={isSearching} tabIndex={-1}>
        {groups.map((group) => (
          <div key={group.name} role="group" aria-label={group.name}>
            <Text size="xs" tone="muted" strong aria-hidden>
              {group.name}
            </Text>
            {group.results.map((result) => {
              const { label, detail, icon: Icon } = result;
              const index = results.indexOf(result);
              return (
                <Option
                  key={index}
                  id={idAt(index)}
                  role="option"
                  aria-selected={index === place}
                  onPointerMove={() => setMoved(index)}
                  onClick={() => void open(result)}
                >
                  <Icon />
                  <bdi>{label}</bdi>
                  {detail && <bdi>{detail}</bdi>}
                </Option>
              );
            })}
          </div>
        ))}
      </List>
      <Text size="sm" tone="muted" role="status">
        {isSearching
          ? 'Searching…'
          : results.length > 0
            ? 'Use the arrow keys to choose, and Enter to open.'
            : !records.error && 'Nothing matches. Try fewer letters.'}
      </Text>
    </Dialog>
  );
}
