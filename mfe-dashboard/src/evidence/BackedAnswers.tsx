import { findDocumentType } from '@attestry/contracts/catalog';
import { Card, Row, SectionHeader, Text } from '@attestry/ui';
import { AnswerRow } from '../risk-assessments/AnswerRow';
import { BackingBadge } from './BackingBadge';
import type { AnsweredQuestion } from './citations';

const typesOf = ({ evidenceTypes }: AnsweredQuestion) =>
  evidenceTypes.map((type) => findDocumentType(type)?.label ?? type).join(', ');

function Backing({ question }: { question: AnsweredQuestion }) {
  const { points, backing, evidence } = question.answer;
  if (!points) return null;
  return (
    <>
      <Row>
        <BackingBadge backing={backing} />
        {evidence.map(({ id, title }, index) => (
          <Text key={id} as="span" size="sm" tone="secondary">
            {index > 0 && '· '}
            <bdi>{title}</bdi>
          </Text>
        ))}
      </Row>
      {backing !== 'backed' && (
        <Text size="sm" tone="muted">
          Takes: {typesOf(question)}
        </Text>
      )}
    </>
  );
}

export function BackedAnswers({ questions }: { questions: AnsweredQuestion[] }) {
  return (
    <Card as="section" aria-label="Your answers">
      <SectionHeader
        title="Your answers"
        description="Only your company sees this list. Visitors see the two scores."
      />
      <ul>
        {questions.map((question) => (
          <AnswerRow
            key={question.id}
            question={`${question.id}. ${question.question}`}
            value={question.answer.value}
            tone={question.answer.tone}
            comment={null}
            evidence={<Backing question={question} />}
          />
        ))}
      </ul>
    </Card>
  );
}
