import { Badge, Heading, Row, Stack, Text, TextButton } from '@attestry/ui';
import { isAnswered } from '@attestry/widgets';
import { Paperclip } from 'lucide-react';
import { styled } from 'styled-components';
import { AnswerRow } from '../AnswerRow';
import type { StepProps } from './Questions';

const QuestionButton = styled(TextButton)`
  color: var(--text);
  font-weight: 400;
`;

export function ReviewAnswers({ questionnaire, sheet, goTo }: StepProps) {
  return questionnaire.domains.map(({ id: domainId, name, questions }) => (
    <Stack key={domainId} gap={2}>
      <Heading as="h3" size="md">
        {name}
      </Heading>
      <ul>
        {questions.map(({ id, question, weight, mustPass }) => {
          const answer = sheet.answers[id];
          const value = isAnswered(answer) ? answer?.value : undefined;
          const cited = sheet.evidenceFor(id);
          return (
            <AnswerRow
              key={id}
              question={
                <>
                  <QuestionButton onClick={() => goTo(id)}>{question}</QuestionButton>
                  {id in sheet.refused && <Text tone="danger">Not saved: {sheet.refused[id]}</Text>}
                </>
              }
              value={value}
              text={value ? null : answer?.text?.trim()}
              tone={
                weight === 0 && !mustPass
                  ? null
                  : questionnaire.options.find((option) => option.value === value)?.tone
              }
              comment={answer?.comment}
              evidence={
                cited.length > 0 && (
                  <Row gap={1}>
                    {cited.map((document) => (
                      <Badge key={document.id} icon={Paperclip}>
                        <bdi>{document.title}</bdi>
                      </Badge>
                    ))}
                  </Row>
                )
              }
            />
          );
        })}
      </ul>
    </Stack>
  ));
}
