import { Button, Notice, plural, Spinner, Text } from '@attestry/ui';
import { CircleAlert, CloudCheck, CloudOff } from 'lucide-react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { showObjection } from './Objection';
import type { AnswerSheet } from './useAnswers';

const Line = styled(Text)`
  display: flex;
  align-items: center;
  gap: 6px;
`;

function describe({ trouble, refused, unsavedCount, awaitingReason }: AnswerSheet) {
  if (trouble?.kind === 'offline') {
    return {
      Icon: CloudOff,
      tone: 'warning',
      words: unsavedCount > 0 ? 'Offline: not saved yet' : 'Offline',
    } as const;
  }
  if (trouble || Object.keys(refused).length > 0) {
    return { Icon: CircleAlert, tone: 'danger', words: 'Not saved' } as const;
  }
  if (unsavedCount > awaitingReason) {
    return { Icon: Spinner, tone: 'muted', words: 'Saving…' } as const;
  }
  if (awaitingReason > 0) {
    return { Icon: CircleAlert, tone: 'warning', words: 'Add a reason to save' } as const;
  }
  return { Icon: CloudCheck, tone: 'muted', words: 'All answers saved' } as const;
}

export function SaveStatus({ sheet }: { sheet: AnswerSheet }) {
  const { Icon, tone, words } = describe(sheet);
  return (
    <Line size="sm" tone={tone} role="status">
      <Icon size={14} />
      {words}
    </Line>
  );
}

interface SaveTroubleProps {
  sheet: AnswerSheet;
  /** The questions that are asked, in order. */
  questionIds: number[];
  goTo: (questionId: number) => void;
}

export function SaveTrouble({ sheet, questionIds, goTo }: SaveTroubleProps) {
  const { trouble, refused, unsavedCount, flush } = sheet;
  const objections = Object.values(refused);
  const kept = `This tab is holding your changes to ${plural(unsavedCount, 'question')}`;
  const retry = (
    <Button size="sm" onClick={() => void flush()}>
      Retry Now
    </Button>
  );

  if (trouble?.kind === 'offline') {
    return (
      <Notice
        tone="warning"
        icon={CloudOff}
        title="You are offline"
        action={unsavedCount > 0 && retry}
      >
        You can keep answering. {unsavedCount > 0 ? kept : 'This tab will hold your changes'}, and
        will save them when the connection returns.
      </Notice>
    );
  }
  if (trouble) {
    return (
      <Notice tone="danger" title="Your answers could not be saved" action={retry}>
        {trouble.message} {kept}, and keeps trying.
      </Notice>
    );
  }
  if (objections.length === 0) return null;

  // The page may have moved on by itself, and the reason lies at the foot of a long card.
  const first = questionIds.find((id) => id in refused);
  function show(questionId: number) {
    flushSync(() => goTo(questionId));
    showObjection(questionId);
  }
  return (
    <Notice
      tone="danger"
      title={`${plural(objections.length, 'answer')} could not be saved`}
      action={
        first !== undefined && (
          <Button size="sm" onClick={() => show(first)}>
            Show the Reason
          </Button>
        )
      }
    >
      The reason is shown at the question, and in the review.
    </Notice>
  );
}
