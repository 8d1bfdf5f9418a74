import type { AnswerTone } from '@attestry/contracts/assessments';
import { media, Stack, UserText } from '@attestry/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { AnswerMark } from './AnswerMark';

const Item = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 124px;
  gap: var(--space-2) var(--space-6);
  padding-block: var(--space-3);
  border-top: 1px solid var(--border);
  break-inside: avoid;

  &:last-child {
    padding-bottom: 0;
  }

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Comment = styled(UserText)`
  padding-inline-start: var(--space-3);
  border-inline-start: 2px solid var(--border-strong);
  color: var(--text-secondary);
`;

interface AnswerRowProps {
  question: ReactNode;
  value: string | null | undefined;
  tone: AnswerTone | null | undefined;
  comment: string | null | undefined;
  evidence?: ReactNode;
}

export function AnswerRow({ question, value, tone, comment, evidence }: AnswerRowProps) {
  return (
    <Item>
      <div>{question}</div>
      <AnswerMark value={value} tone={tone} />
      {(comment || evidence) && (
        <Stack gap={2}>
          {comment && <Comment>{comment}</Comment>}
          {evidence}
        </Stack>
      )}
    </Item>
  );
}
