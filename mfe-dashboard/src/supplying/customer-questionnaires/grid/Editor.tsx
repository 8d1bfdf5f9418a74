import {
  maxCommentLength,
  maxTextAnswerLength,
  type CustomerQuestion,
} from '@attestry/contracts/assessments';
import {
  Button,
  CopyButton,
  Field,
  media,
  Notice,
  Row,
  Select,
  Stack,
  Text,
  Textarea,
  UserText,
} from '@attestry/ui';
import { Check, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { useStore } from 'zustand';
import { ClashNotice } from '../../../answers/ClashNotice';
import type { Candidate } from './candidates';
import { keyedAnswers } from './choices';
import { keepRowFocus } from './keepRowFocus';
import { Offers } from './Offers';
import { Key } from './parts';
import type { GridStore } from './store';

const Panel = styled.div`
  display: grid;
  grid-column: 2;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  align-items: start;
  gap: var(--space-5);
  padding: var(--space-1) var(--space-3) var(--space-4) 0;
  overflow-wrap: anywhere;

  ${media.tablet} {
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    padding-inline-start: var(--space-3);
  }
`;

interface PartProps {
  store: GridStore;
  question: CustomerQuestion;
}

function Writing({ store, question, part }: PartProps & { part: 'answer' | 'comment' }) {
  // The server trims what it saves, which must not disturb someone typing.
  const [typed, setTyped] = useState('');
  const saved = question[part] ?? '';
  return (
    <Field label={part === 'answer' ? 'Answer' : 'Comment'}>
      <Textarea
        rows={part === 'answer' && question.kind === 'choice' ? 1 : 3}
        maxLength={part === 'answer' ? maxTextAnswerLength : maxCommentLength}
        value={typed.trim() === saved.trim() ? typed : saved}
        onChange={({ target: { value } }) => {
          setTyped(value);
          store.edit([question.id], { [part]: value }, { isTyping: true });
        }}
      />
    </Field>
  );
}

function Choices({ store, question }: PartProps) {
  const { allowed } = question;
  const keyed = keyedAnswers(question);
  const choose = (answer: string | null) => store.edit([question.id], { answer });
  if (keyed.length === 0) {
    if (!allowed) return null;
    return (
      <Field label="Answer">
        <Select
          placeholder="Not answered"
          options={allowed}
          value={question.answer ?? ''}
          onChange={({ target }) => choose(target.value || null)}
        />
      </Field>
    );
  }
  return (
    <Row gap={1} role="group" aria-label={allowed ? 'Answer' : 'Usual answers'}>
      {keyed.map((option, index) => {
        const isChosen = option === question.answer;
        return (
          <Button
            key={option}
            size="sm"
            variant={isChosen ? 'primary' : 'secondary'}
            style={{ height: 'auto', minHeight: 30, whiteSpace: 'normal' }}
            aria-pressed={isChosen}
            onClick={() => choose(isChosen && question.state === 'done' ? null : option)}
          >
            <bdi>{option}</bdi> <Key>{index + 1}</Key>
          </Button>
        );
      })}
    </Row>
  );
}

function Refusal({ store, question: { id } }: PartProps) {
  const refusal = useStore(store.state, ({ refused }) => refused.get(id));
  const theirs = useStore(store.state, ({ questions }) => questions.get(id));
  if (!refusal) return null;
  const keep = (whose: 'mine' | 'theirs') => keepRowFocus(() => store.keep(id, whose));
  const { rival, message } = refusal;
  if (rival) return <ClashNotice {...{ rival, message }} saved={theirs ?? {}} onKeep={keep} />;
  return (
    <Notice tone="danger" title={`Not saved. ${message}`}>
      <Button size="sm" onClick={() => keep('theirs')}>
        Undo My Change
      </Button>
    </Notice>
  );
}

interface EditorProps extends PartProps {
  candidates: Candidate[] | undefined;
  canEdit: boolean;
  onConfirm: () => void;
}

/** Under the one row that is open. */
export function Editor({ store, question, candidates, canEdit, onConfirm }: EditorProps) {
  const { description, allowed, answer, comment, takesAnswer, takesComment, state, source } =
    question;
  const written = [answer, comment].filter(Boolean).join('\n');
  const doubt = state === 'draft' ? source : null;
  const taking = useStore(store.state, ({ takings }) => takings.get(question.id));
  const unmatched = (taking ?? doubt)?.unmatched;

  return (
    <Panel>
      <Stack gap={3}>
        {description && (
          <UserText style={{ color: 'var(--text-secondary)' }}>{description}</UserText>
        )}
        <Refusal {...{ store, question }} />
        {unmatched && (
          <Notice tone="warning">
            Your library says <bdi>“{unmatched}”</bdi>
            {taking?.reversed
              ? ' to what may be the opposite question.'
              : ', which this file does not offer.'}{' '}
            Choose the answer yourself.
          </Notice>
        )}
        {doubt?.writtenFor && (
          <Notice tone="warning">
            This text was written for <bdi>{doubt.writtenFor}</bdi>. Read it before you confirm it.
          </Notice>
        )}
        {!takesAnswer && (
          <Text tone="muted">The file has no cell that can be written in for this question.</Text>
        )}
        {!canEdit && <UserText>{written}</UserText>}
        {canEdit && takesAnswer && <Choices {...{ store, question }} />}
        {canEdit && takesAnswer && !allowed && <Writing {...{ store, question }} part="answer" />}
        {canEdit && takesComment && <Writing {...{ store, question }} part="comment" />}
        <Row>
          {canEdit && (
            <Button
              size="sm"
              variant={state === 'draft' && answer ? 'primary' : 'secondary'}
              icon={Check}
              onClick={onConfirm}
            >
              {state === 'draft' && answer ? 'Confirm' : 'Next'} <Key>↵</Key>
            </Button>
          )}
          {canEdit && taking?.before && (
            <Button
              size="sm"
              icon={Undo2}
              onClick={() => keepRowFocus(() => store.undoTaking(question.id))}
            >
              Undo <Key>Z</Key>
            </Button>
          )}
          {written && (
            <CopyButton size="sm" text={written}>
              Copy
            </CopyButton>
          )}
        </Row>
      </Stack>
      {canEdit && takesAnswer && <Offers {...{ store, question, candidates }} />}
    </Panel>
  );
}
