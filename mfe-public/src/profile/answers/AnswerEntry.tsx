import type { ProfileAnswer } from '@attestry/contracts/vendors';
import { Badge, formatDate, Row, Text, UserText } from '@attestry/ui';
import { FileCheck, Lock } from 'lucide-react';
import { styled } from 'styled-components';

const Item = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  padding-block: var(--space-3);
  border-top: 1px solid var(--border);
  break-inside: avoid;
`;

const Question = styled(UserText)`
  flex: 1;
  font-weight: 560;
`;

const Evidence = styled.span`
  svg {
    display: inline;
    margin-right: var(--space-1);
    vertical-align: -2px;
  }
`;

export function AnswerEntry({ question, answer }: ProfileAnswer) {
  return (
    <Item>
      <Row gap={3} align="flex-start" justify="space-between" wrap={false}>
        <Question>{question}</Question>
        {/* In one colour, since whether Yes is good depends on the question. */}
        {answer?.value && (
          <Badge tone="brand">{answer.value === 'N/A' ? 'Not applicable' : answer.value}</Badge>
        )}
      </Row>
      {answer ? (
        <>
          <Text as="div" tone="secondary">
            {answer.text && <UserText>{answer.text}</UserText>}
            {answer.comment && <UserText>{answer.comment}</UserText>}
          </Text>
          <Text as="div" size="xs" tone="muted">
            <Row gap={1} style={{ columnGap: 'var(--space-3)' }}>
              <span>Answered {formatDate(answer.answeredAt)}</span>
              {answer.evidence.map(({ id, title, current }) => (
                <Evidence key={id}>
                  <FileCheck size={13} role="img" aria-label="Evidence:" />
                  <bdi>{title}</bdi>
                  {!current && ' (no longer current)'}
                </Evidence>
              ))}
            </Row>
          </Text>
        </>
      ) : (
        <Row>
          <Badge icon={Lock}>For approved readers</Badge>
        </Row>
      )}
    </Item>
  );
}
