import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useOverflow } from '../layout/useOverflow';

const Frame = styled.div<{ $cardsBelow: number }>`
  position: relative;

  @container (width > ${({ $cardsBelow }) => $cardsBelow / 16}rem) {
    &&& thead th {
      height: 32px;
      padding-inline: 6px;
    }

    && tr:not([data-detail]) > td {
      height: 28px;
      padding: 0 6px;
      white-space: nowrap;

      > div > span {
        vertical-align: middle;
      }

      :is(a, button) {
        min-height: 24px;
        font-size: var(--text-sm);
        line-height: 22px;
      }

      /* No width of its own, so that a long text never widens the column. */
      &[style*='--clip-at'] > div {
        width: 0;
        min-width: max(100%, var(--clip-at));
      }

      bdi {
        display: inline-block;
        max-width: 100%;
        overflow: hidden;
        text-overflow: ellipsis;
        vertical-align: top;
      }
    }

    &&&& tr:not([data-detail]) > :first-child {
      padding-left: var(--space-3);
    }

    &&& [data-select] {
      width: 32px;
    }

    /* No taller than the window, which keeps its header and its scroll bar in view. */
    &[data-scrolls] {
      max-height: calc(100dvh - var(--bar-height) - var(--space-6));
      overflow: auto;
      border: 1px solid var(--border);
      border-radius: var(--radius-lg);

      table {
        border: 0;
      }

      th {
        top: 0;
      }

      /* The row's name stays while its other cells pass. */
      tr:not([data-detail]) > :nth-child(1 of :not([data-select])) {
        position: sticky;
        left: 0;

        &:is(th) {
          z-index: 2;
        }

        &:is(td) {
          z-index: 0;
          background: var(--surface);
        }
      }

      /* So do its buttons. */
      tr:not([data-detail]) > td:last-child:not([data-label]) {
        position: sticky;
        right: 0;
        background: var(--surface);
      }

      th[data-actions] {
        right: 0;
        z-index: 2;
      }

      &&& tr[data-selected] > td:nth-child(n) {
        background: var(--brand-soft);
      }

      @media print {
        max-height: none;
      }
    }
  }
`;

interface DenseFrameProps {
  label: string;
  cardsBelow: number;
  /** When it changes, the rows are read from their start again. */
  place: string;
  children: ReactNode;
}

export function DenseFrame({ label, cardsBelow, place, children }: DenseFrameProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { before, after } = useOverflow(frame);
  useEffect(() => {
    if (frame.current) frame.current.scrollTop = 0;
  }, [place]);

  const scroller = { 'data-scrolls': true, role: 'group', 'aria-label': label, tabIndex: 0 };
  return (
    <Frame ref={frame} $cardsBelow={cardsBelow} {...((before || after) && scroller)}>
      {children}
    </Frame>
  );
}
