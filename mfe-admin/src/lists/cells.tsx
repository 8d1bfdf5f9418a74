import { formatDate, formatDateTime, Row, TextButton, UserText } from '@attestry/ui';
import { useState } from 'react';
import { styled } from 'styled-components';

/** The width, in pixels, that these tables need to fit their columns. */
export const cardsBelow = 900;

/** A row's buttons: at the end of a table's row, at the start of a card. */
export const RowActions = styled(Row)`
  && {
    flex-wrap: nowrap;
    justify-content: flex-end;
    white-space: nowrap;

    @container (max-width: ${cardsBelow}px) {
      flex-wrap: wrap;
      justify-content: flex-start;
    }
  }
`;

/** A second line, under a cell's main one. */
export const Detail = styled.p`
  color: var(--text-muted);
  overflow-wrap: anywhere;
`;

export function Day({ at }: { at: string }) {
  return (
    <time dateTime={at} title={formatDateTime(at)} style={{ whiteSpace: 'nowrap' }}>
      {formatDate(at)}
    </time>
  );
}

const excerptLength = 160;

/** What someone wrote, cut short until it is asked for whole. */
export function Excerpt({ text }: { text: string }) {
  const [isWhole, setWhole] = useState(false);
  const opening = [...text.split('\n', 3).join('\n')].slice(0, excerptLength).join('');
  if (opening === text) return <UserText>{text}</UserText>;

  return (
    <div>
      <UserText>{isWhole ? text : `${opening.replace(/\s+\S{0,20}$/u, '')}…`}</UserText>
      <TextButton aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
        {isWhole ? 'Show less' : 'Show all'}
      </TextButton>
    </div>
  );
}
