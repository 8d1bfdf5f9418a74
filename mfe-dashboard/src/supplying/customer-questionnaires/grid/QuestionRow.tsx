import type { CustomerAnswerState, CustomerQuestion } from '@attestry/contracts/assessments';
import { formatDate } from '@attestry/ui';
import { memo, type ReactNode } from 'react';
import { withEdit, type Edit } from './store';

export const stateLabels: Record<CustomerAnswerState, string> = {
  unanswered: 'Unanswered',
  draft: 'To confirm',
  done: 'Done',
};

interface QuestionRowProps {
  saved: CustomerQuestion;
  edit: Edit | undefined;
  isRefused: boolean;
  isSelected: boolean;
  hasLikely: boolean;
  assignee: string | undefined;
  /** Absent where nothing can be changed. */
  onSelect: ((id: number) => void) | undefined;
  onOpen: (id: number) => void;
  /** The editor, if this is the open row. */
  children?: ReactNode;
}

export const rowId = (id: number) => `customer-question-${id}`;

/** Drawn again only when its own question changes, which keeps a thousand of them smooth. */
export const QuestionRow = memo(function QuestionRow(props: QuestionRowProps) {
  const { saved, edit, isRefused, isSelected, hasLikely, assignee, onSelect, onOpen, children } =
    props;
  const { id, reference, question, answer, comment, state, source } = withEdit(saved, edit);
  const label = reference || String(id);
  const origin =
    !edit &&
    source &&
    `${source.label}${source.answeredAt ? `, ${formatDate(source.answeredAt)}` : ''}`;

  return (
    <div role="listitem" data-active={children ? '' : undefined}>
      {onSelect ? (
        <input
          type="checkbox"
          tabIndex={children ? 0 : -1}
          aria-label={`Select ${label}`}
          checked={isSelected}
          onChange={() => onSelect(id)}
        />
      ) : (
        <span />
      )}
      <button
        type="button"
        id={rowId(id)}
        data-line
        tabIndex={children ? 0 : -1}
        aria-expanded={Boolean(children)}
        onClick={() => onOpen(id)}
      >
        <small>
          <bdi>{label}</bdi>
        </small>
        <bdi data-clamp>{question}</bdi>
        <span>
          <span data-clamp="always">
            <strong>
              <bdi>{answer}</bdi>
            </strong>{' '}
            <bdi>{comment?.slice(0, 200)}</bdi>
          </span>
          <small>
            <bdi>
              {origin || (state === 'unanswered' && hasLikely && 'The library has a likely answer')}
            </bdi>
          </small>
        </span>
        <span data-state={isRefused ? 'refused' : state}>
          {isRefused ? 'Not saved' : stateLabels[state]}
          <small dir="auto" title={assignee}>
            {assignee}
          </small>
        </span>
      </button>
      {children}
    </div>
  );
});
