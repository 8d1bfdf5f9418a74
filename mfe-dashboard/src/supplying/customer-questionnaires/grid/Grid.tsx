import type { CustomerQuestion } from '@attestry/contracts/assessments';
import { Text } from '@attestry/ui';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
} from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { candidateKeys, take, useCandidates } from './candidates';
import { keyedAnswers } from './choices';
import { Editor } from './Editor';
import { Rows } from './parts';
import { rowId } from './QuestionRow';
import { blockOf, inBlocks, RowBlock } from './RowBlock';
import type { GridStore } from './store';

interface GridProps {
  store: GridStore;
  /** Those to list, as the server has them. */
  questions: CustomerQuestion[];
  canEdit: boolean;
  selected: Set<number>;
  onSelect: (id: number) => void;
  /** By account id. */
  names: Map<string, string>;
}

/** Where the focus is as the page opens, after a filter is chosen, and once a bulk action's dialog has closed. */
const idleFocus = 'body, main, h1, main [aria-pressed]';

export function Grid({ store, questions, canEdit, selected, onSelect, names }: GridProps) {
  const { unsaved, refused } = useStore(store.state);
  const candidates = useCandidates(store);
  const blocks = useMemo(() => inBlocks(questions), [questions]);
  const [wantedId, setOpenId] = useState<number>();
  const index = Math.max(
    0,
    questions.findIndex(({ id }) => id === wantedId),
  );
  const open = store.shown(questions[index]?.id ?? 0);
  const offered = candidates.byQuestion.get(open?.id ?? 0) ?? [];

  const list = useRef<HTMLDivElement>(null);

  // The row that closes takes its height with it, which can pull this one off the screen.
  const openRow = useCallback((id: number) => {
    flushSync(() => setOpenId(id));
    const line = document.getElementById(rowId(id));
    line?.focus({ preventScroll: true });
    line?.parentElement?.scrollIntoView({ block: 'nearest' });
    // Of a row that is taller than the screen, the question matters most.
    line?.scrollIntoView({ block: 'nearest' });
  }, []);

  function move(by: number) {
    const { id } = questions[index + by] ?? questions[index] ?? {};
    if (id !== undefined) openRow(id);
  }

  function confirm() {
    if (canEdit && open?.state === 'draft' && open.answer) store.edit([open.id]);
    move(1);
  }

  function actionFor(key: string): (() => void) | undefined {
    if (key === 'ArrowDown' || key === 'j') return () => move(1);
    if (key === 'ArrowUp' || key === 'k') return () => move(-1);
    if (!open || !canEdit) return undefined;

    const answer = keyedAnswers(open)[Number(key) - 1];
    const candidate = open.takesAnswer && offered[candidateKeys.indexOf(key)];
    const field = { e: 'textarea', '/': '[data-search]' }[key];
    if (answer) return () => store.edit([open.id], { answer });
    if (candidate) return () => take(store, open, candidate);
    if (field) return () => list.current?.querySelector<HTMLElement>(field)?.focus();
    if (key === 'z') return () => store.undoTaking(open.id);
    return key === 'x' ? () => onSelect(open.id) : undefined;
  }

  // The open row shows its keys before anyone has moved to it.
  const enter = useEffectEvent((event: globalThis.KeyboardEvent) => {
    const { key, target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
    if (defaultPrevented || ctrlKey || metaKey || altKey || !open) return;
    const action = target instanceof Element && target.matches(idleFocus) && actionFor(key);
    if (!action) return;
    event.preventDefault();
    move(0);
    if (key !== 'ArrowDown') action();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => enter(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (!(target instanceof HTMLElement)) return;
    const isTyping = target.matches('textarea, select, input:not([type=checkbox])');
    const confirms = key === 'Enter' && (ctrlKey || metaKey || target.id === rowId(open?.id ?? 0));
    const plain = isTyping || ctrlKey || metaKey || altKey ? undefined : actionFor(key);
    const action = confirms ? confirm : key === 'Escape' ? () => move(0) : plain;
    if (!action) return;
    event.preventDefault();
    action();
  }

  const editor = open && (
    <Editor
      {...{ store, canEdit }}
      question={open}
      candidates={candidates.isPending ? undefined : offered}
      onConfirm={confirm}
    />
  );

  return (
    <>
      {candidates.isError && canEdit && (
        <Text tone="danger">Your library’s candidates could not be read. Search still works.</Text>
      )}
      <Rows ref={list} role="list" aria-label="Questions" onKeyDown={onKeyDown}>
        {blocks.map(([key, block]) => (
          <RowBlock
            key={key}
            {...{ unsaved, refused, selected, names }}
            questions={block}
            candidates={candidates.byQuestion}
            onSelect={canEdit ? onSelect : undefined}
            onOpen={openRow}
            open={open && blockOf(open.id) === key ? { id: open.id, editor } : undefined}
          />
        ))}
      </Rows>
    </>
  );
}
