import { Button, Facts, Notice, Row, Stack, Text, UserText } from '@attestry/ui';
import type { AnswerSheet } from './useAnswers';

/** Where a colleague saved first, nothing of theirs is replaced until the person says so. */
export function Contested({ sheet }: { sheet: AnswerSheet }) {
  return sheet.contested.map(({ question, theirs }) => (
    <Notice key={question.id} tone="danger" title="A colleague has just changed this answer">
      <Stack gap={3}>
        <Text>
          <bdi>{question.question}</bdi>
        </Text>
        <Facts
          facts={[
            { label: 'Their answer', value: theirs?.value ?? theirs?.text ?? 'None' },
            {
              label: 'Their evidence',
              value: theirs?.evidence.map(({ title }) => title).join(', '),
            },
            {
              label: 'Their comment',
              value: theirs?.comment && <UserText>{theirs.comment}</UserText>,
              wide: true,
            },
          ]}
        />
        <Row gap={2}>
          <Button size="sm" onClick={() => sheet.keep(`${question.id}`, 'theirs')}>
            Keep theirs
          </Button>
          <Button size="sm" onClick={() => sheet.keep(`${question.id}`, 'mine')}>
            Replace with mine
          </Button>
        </Row>
      </Stack>
    </Notice>
  ));
}
