import { inWords } from '@attestry/contracts/assessments';
import { Actions, Button, Checkbox, Divider, Row, Stack, Text } from '@attestry/ui';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useEffect, useRef, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { isAnswered, isSettled, type DraftAnswer } from './answers';
import { viewOf } from './kinds';
import { isCommentOpen, QuestionCard, type QuestionCardProps } from './QuestionCard';
import { useAutoAdvance } from './useAutoAdvance';
import { useQuestionKeys } from './useQuestionKeys';

const Preference = styled(Row)`
  flex: 999 1 auto;
  color: var(--text-secondary);
  font-size: var(--text-sm);
`;

const Buttons = styled(Actions)`
  flex: 1 1 auto;
`;

interface QuestionStepProps extends QuestionCardProps {
  /** Leave it out on the first question. */
  onPrevious?: () => void;
  onNext: () => void;
  nextLabel?: string;
  /** Next is final, so only its button does it: never the countdown or an arrow key. */
  nextIsFinal?: boolean;
  busy?: boolean;
  /** Something at this question must be read, so the countdown waits. */
  needsAttention?: boolean;
}

/** One question at a time, with Previous and Next, the number keys, the arrows, and auto-advance. */
export function QuestionStep(props: QuestionStepProps) {
  const {
    onPrevious,
    onNext,
    nextLabel = 'Next',
    nextIsFinal,
    busy,
    needsAttention,
    ...card
  } = props;
  const { question, options, answer, onChange } = card;
  const scope = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const canGoOn = isSettled(question, answer) && !busy;
  const picks = viewOf(question).picks?.(question, options) ?? [];
  const paused = needsAttention || isCommentOpen(answer);

  const countdown = useAutoAdvance({ questionId: question.id, paused, onElapsed: next });

  function next() {
    countdown.cancel();
    if (canGoOn) onNext();
  }

  function change(changed: DraftAnswer) {
    if (busy) return;
    const isPicked = picks.length > 0 && inWords(changed) !== inWords(answer);
    if (!isAnswered(changed) && changed.value !== 'N/A') countdown.cancel();
    else if (isPicked && !nextIsFinal) countdown.start();
    onChange(changed);
  }

  // Someone reading the guidance or attaching evidence has not finished with this question.
  function stayForDetails({ target }: SyntheticEvent) {
    if (target instanceof Element && target.closest('[data-answer-details]')) countdown.cancel();
  }

  useQuestionKeys(scope, {
    ...Object.fromEntries(
      picks.map((pick, index) => [index + 1, () => change({ ...answer, ...pick })]),
    ),
    ArrowLeft: () => !busy && onPrevious?.(),
    ArrowRight: () => !nextIsFinal && next(),
  });

  const shownId = useRef(question.id);
  useEffect(() => {
    if (shownId.current !== question.id) heading.current?.focus();
    shownId.current = question.id;
  }, [question.id]);

  return (
    <Stack gap={5} ref={scope} onClickCapture={stayForDetails}>
      <QuestionCard key={question.id} {...card} onChange={change} headingRef={heading} showKeys />
      <Divider />
      <Row gap={3}>
        <Preference gap={3}>
          <Checkbox
            label="Move on automatically"
            checked={countdown.isOn}
            onChange={(event) => countdown.setOn(event.target.checked)}
          />
          <Text role="timer" tone="muted">
            {countdown.secondsLeft !== undefined &&
              !needsAttention &&
              (paused ? 'Paused while you comment' : `Moving on in ${countdown.secondsLeft}…`)}
          </Text>
        </Preference>
        <Buttons>
          <Button icon={ArrowLeft} disabled={!onPrevious || busy} onClick={onPrevious}>
            Previous
          </Button>
          <Button
            variant="primary"
            iconAfter={ArrowRight}
            disabled={!isSettled(question, answer)}
            busy={busy}
            onClick={next}
          >
            {nextLabel}
          </Button>
        </Buttons>
      </Row>
    </Stack>
  );
}
