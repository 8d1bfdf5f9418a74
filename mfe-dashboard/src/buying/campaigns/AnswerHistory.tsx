import type { CampaignAnswer } from '@attestry/contracts/assessments';
import { formatDateTime, Row, Stack, Text, UserText } from '@attestry/ui';
import { ItemList } from '../../lists/ItemList';
import { StatusBadge } from './status';

export function AnswerHistory({ history }: { history: CampaignAnswer[] }) {
  return (
    <ItemList aria-label="Answers, newest first">
      {history.map(({ id, status, note, answers, author, enteredByBuyer, createdAt }) => (
        <li key={id}>
          <Stack gap={2} style={{ minWidth: 0 }}>
            <Row>
              <StatusBadge status={status} />
              <Text size="sm" tone="muted">
                {formatDateTime(createdAt)}
                {author && ` · ${enteredByBuyer ? 'Entered on its behalf by' : 'By'} ${author}`}
              </Text>
            </Row>
            {note && <UserText>{note}</UserText>}
            {answers.map(({ question, answer }) => (
              <div key={question}>
                <Text size="sm" tone="muted">
                  <bdi>{question}</bdi>
                </Text>
                <UserText>{answer}</UserText>
              </div>
            ))}
          </Stack>
        </li>
      ))}
    </ItemList>
  );
}
