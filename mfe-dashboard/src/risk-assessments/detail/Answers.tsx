import type { Answer, Questionnaire } from '@attestry/contracts/assessments';
import {
  Card,
  EmptyState,
  Heading,
  SectionHeader,
  Select,
  Stack,
  useUrlFilters,
} from '@attestry/ui';
import { DocumentRow, DocumentRows } from '@attestry/widgets';
import { AnswerRow } from '../AnswerRow';
import { DownloadButton } from '../../documents/DownloadButton';

const views: { value: string; label: string; shows: (answer: Answer | undefined) => boolean }[] = [
  { value: '', label: 'All answers', shows: () => true },
  {
    value: 'gaps',
    label: 'Gaps only',
    shows: (answer) => answer?.tone !== 'positive' && answer?.value !== 'N/A',
  },
  { value: 'evidence', label: 'With evidence', shows: (answer) => !!answer?.evidence.length },
];

interface AnswersProps {
  answers: Answer[];
  questionnaire: Questionnaire;
}

export function Answers({ answers, questionnaire }: AnswersProps) {
  const { filters, setFilters } = useUrlFilters({ show: '' });
  const view = views.find(({ value }) => value === filters.show);
  const byQuestion = new Map(answers.map((answer) => [answer.questionId, answer]));
  const domains = questionnaire.domains
    .map((domain) => ({
      ...domain,
      questions: domain.questions.filter(({ id }) => view?.shows(byQuestion.get(id)) ?? true),
    }))
    .filter(({ questions }) => questions.length > 0);

  return (
    <Stack as="section" aria-label="Answers">
      <SectionHeader
        title="Answers"
        actions={
          <Select
            aria-label="Answers to show"
            options={views}
            value={view?.value ?? ''}
            onChange={({ target }) => setFilters({ show: target.value })}
          />
        }
      />
      {domains.length === 0 && (
        <Card>
          <EmptyState title="No answers of this kind" />
        </Card>
      )}
      {domains.map(({ id, name, questions }) => (
        <Card key={id} gap={3}>
          <Heading as="h3" size="md">
            {name}
          </Heading>
          <ul>
            {questions.map(({ id: questionId, question }) => {
              const { value, tone, comment, evidence = [] } = byQuestion.get(questionId) ?? {};
              return (
                <AnswerRow
                  key={questionId}
                  {...{ question, value, tone, comment }}
                  evidence={
                    evidence.length > 0 && (
                      <DocumentRows aria-label="Evidence">
                        {evidence.map((document) => (
                          <DocumentRow key={document.id} document={document}>
                            <DownloadButton document={document} />
                          </DocumentRow>
                        ))}
                      </DocumentRows>
                    )
                  }
                />
              );
            })}
          </ul>
        </Card>
      ))}
    </Stack>
  );
}
