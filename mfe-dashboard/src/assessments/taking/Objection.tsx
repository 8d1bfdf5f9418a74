import { Button, Facts, Notice, Row, Stack, UserText } from '@attestry/ui';
import { clashWords } from '../../answers/clash';
import { keepFocus } from '../../forms/keepFocus';
import type { AnswerSheet } from './useAnswers';

interface ObjectionProps {
  sheet: AnswerSheet;
  questionId: number;
  /** Takes the focus once a choice has removed the notice. */
  refocus: () => void;
}

/** Why an answer is not saved. Where another save came first, the person chooses which stands. */
export function Objection({ sheet, questionId, refocus }: ObjectionProps) {
  const objection = sheet.refused[questionId];
  const rival = sheet.contested[questionId];
  if (!objection) return null;
  if (!rival) {
    return (
      <Notice tone="danger" title="This answer is not saved">
        {objection}
      </Notice>
    );
  }

  const keep = (which: 'mine' | 'theirs') =>
    keepFocus(() => sheet.keep(`${questionId}`, which), refocus);
  const { whose, keepMine, keepTheirs } = clashWords[rival];
  const { value, text, comment, evidence = [] } = sheet.savedAnswers.get(questionId) ?? {};
  return (
    <Notice tone="danger" title={`Not saved. ${objection}`}>
      <Stack gap={3}>
        <Facts
          facts={[
            { label: `${whose} answer`, value: value ?? text ?? 'None' },
            { label: `${whose} evidence`, value: evidence.map(({ title }) => title).join(', ') },
            {
              label: `${whose} comment`,
              value: comment && <UserText>{comment}</UserText>,
              wide: true,
            },
          ]}
        />
        <Row gap={2}>
          <Button size="sm" onClick={() => keep('mine')}>
            {keepMine}
          </Button>
          <Button size="sm" onClick={() => keep('theirs')}>
            {keepTheirs}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}
