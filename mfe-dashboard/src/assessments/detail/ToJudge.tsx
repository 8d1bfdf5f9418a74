// The answers that a reviewer must weigh, ahead of the rest, with keys that step through them.
import type { Question } from '@attestry/contracts/assessments';
import { Button, Card, Heading, media, plural, SectionHeader, Stack } from '@attestry/ui';
import { ArrowDown } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { concerns, type Concern } from '../review/concerns';

const headings: Record<Concern, (count: number) => string> = {
  'must-pass': (count) => `Must-pass failed (${count})`,
  flagged: (count) => `Flagged (${count})`,
  gap: (count) => `Gaps (${count})`,
  changed: (count) => `Changed since last time (${count})`,
};

const steps: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

// A phone has no keys to step with.
const Header = styled.div`
  ${media.phone} {
    p,
    button {
      display: none;
    }
  }
`;

interface ToJudgeProps {
  questions: Question[];
  concernOf: (questionId: number) => Concern | undefined;
  row: (question: Question) => ReactNode;
}

export function ToJudge({ questions, concernOf, row }: ToJudgeProps) {
  const card = useRef<HTMLDivElement>(null);
  const rows = () => [...(card.current?.querySelectorAll<HTMLElement>('li[id^=answer-]') ?? [])];

  function show(element: HTMLElement | undefined) {
    element?.focus({ preventScroll: true, focusVisible: true });
    element?.scrollIntoView({ block: 'center' });
  }

  function step(event: KeyboardEvent) {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    const by = steps[key];
    if (!by || ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
    // A dialog's keys also bubble to here, but it lies in no row.
    const at = rows().findIndex((one) => one.contains(target));
    const next = at >= 0 && !target.closest('form') && rows()[at + by];
    if (!next) return;
    event.preventDefault();
    show(next);
  }

  return (
    <Card ref={card} as="section" aria-label="To judge" gap={4} onKeyDown={step}>
      <Header>
        <SectionHeader
          as="h3"
          title={`${plural(questions.length, 'answer')} to judge`}
          description="Once you are in the list, the arrow keys or J and K move from one to the next."
          actions={
            <Button size="sm" icon={ArrowDown} data-print="hide" onClick={() => show(rows()[0])}>
              Step Through
            </Button>
          }
        />
      </Header>
      {concerns.map((concern) => {
        const some = questions.filter(({ id }) => concernOf(id) === concern);
        return (
          some.length > 0 && (
            <Stack key={concern} gap={2}>
              <Heading as="h4" size="md">
                {headings[concern](some.length)}
              </Heading>
              <ul>{some.map(row)}</ul>
            </Stack>
          )
        );
      })}
    </Card>
  );
}
