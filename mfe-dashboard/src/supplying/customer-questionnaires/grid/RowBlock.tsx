// Rows are drawn, and skipped while off screen, twenty at a time. Watching each of a thousand rows
// by itself takes the browser several frames for every key.
import type { CustomerQuestion } from '@attestry/contracts/assessments';
import { memo, type ReactNode } from 'react';
import type { Candidate } from './candidates';
import { QuestionRow } from './QuestionRow';
import type { GridState } from './store';

const rowsInBlock = 20;
const usualRowHeight = 52;

/** By id, not by place, so that the open row keeps its editor as other rows come and go. */
export const blockOf = (id: number) => Math.floor(id / rowsInBlock);

export function inBlocks(questions: CustomerQuestion[]) {
  const blocks = new Map<number, CustomerQuestion[]>();
  for (const question of questions) {
    const key = blockOf(question.id);
    blocks.set(key, [...(blocks.get(key) ?? []), question]);
  }
  return [...blocks];
}

interface RowBlockProps extends Pick<GridState, 'unsaved' | 'refused'> {
  questions: CustomerQuestion[];
  candidates: Map<number, Candidate[]>;
  selected: Set<number>;
  names: Map<string, string>;
  onSelect: ((id: number) => void) | undefined;
  onOpen: (id: number) => void;
  /** If the open row is one of these. */
  open: { id: number; editor: ReactNode } | undefined;
}

export const RowBlock = memo(function RowBlock(props: RowBlockProps) {
  const { questions, unsaved, refused, candidates, selected, names, onSelect, onOpen, open } =
    props;
  return (
    <div
      style={{
        contentVisibility: open ? 'visible' : 'auto',
        containIntrinsicBlockSize: `auto ${questions.length * usualRowHeight}px`,
      }}
    >
      {questions.map((saved) => (
        <QuestionRow
          key={saved.id}
          {...{ saved, onSelect, onOpen }}
          edit={unsaved.get(saved.id)}
          isRefused={refused.has(saved.id)}
          isSelected={selected.has(saved.id)}
          hasLikely={candidates.get(saved.id)?.some((it) => it.likely && !it.reversed) ?? false}
          assignee={names.get(saved.assigneeId ?? '')}
        >
          {saved.id === open?.id && open.editor}
        </QuestionRow>
      ))}
    </div>
  );
});
