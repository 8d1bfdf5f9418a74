import { sourceLabels, type AnswersAcross, type Question } from '@attestry/contracts/assessments';
import {
  Badge,
  Card,
  DataTable,
  EmptyState,
  Field,
  FieldRow,
  formatDate,
  Heading,
  oneOf,
  pageNumber,
  Pagination,
  plural,
  QueryView,
  Row,
  Select,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
  UserText,
  useUrlFilters,
  type Column,
} from '@attestry/ui';
import { shownAnswer } from '@attestry/widgets';
import { Link } from 'wouter';
import { AnswerMark } from '../../answers/AnswerMark';
import { labelledQuestions, shortened } from '../../answers/labelledQuestions';
import { standardId, useQuestionnaire } from '../../assessments/queries';
import { assessmentPath } from '../../navigation/assessmentPaths';
import { QuestionnaireSelect } from '../questionnaires/QuestionnaireSelect';
import { tierFilterOptions, tierFilters } from '../suppliers/tiers';
import { supplierColumn } from './supplierColumn';

const pageSize = 50;

const columnsFor = (question: Question): Column<AnswersAcross['rows'][number]>[] => [
  { ...supplierColumn, width: '26%' },
  {
    key: 'answer',
    header: 'Answer',
    cell: ({ value, text, tone, comment, documents, askedAs }) => (
      <Stack gap={1}>
        {text ? (
          <UserText>{shortened(shownAnswer(question, text), 400)}</UserText>
        ) : (
          (value || question.kind !== 'file' || documents === 0) && (
            <AnswerMark {...{ value, tone }} />
          )
        )}
        {comment && <UserText>{shortened(comment, 400)}</UserText>}
        {documents > 0 && <Text tone="muted">Cites {plural(documents, 'document')}</Text>}
        {askedAs && (
          <Text tone="muted">
            Asked as: <bdi>{askedAs}</bdi>
          </Text>
        )}
      </Stack>
    ),
  },
  {
    key: 'when',
    header: 'Assessment',
    width: 170,
    cell: ({ assessmentId, answeredAt, source }) => (
      <>
        <Link href={`${assessmentPath({ id: assessmentId })}?tab=answers&at=${question.id}`}>
          {formatDate(answeredAt)}
        </Link>
        {source && (
          <Text size="xs" tone="muted">
            {sourceLabels[source]}
          </Text>
        )}
      </>
    ),
  },
];

/** One question, as every supplier last answered it. */
export function Answers() {
  const { filters, setFilters } = useUrlFilters({
    questionnaire: '',
    question: '',
    tier: '',
    page: '1',
  });
  // A company that only records its suppliers' own workbooks has no answer to the standard one.
  const isChosen = Boolean(filters.questionnaire || filters.question);
  const overview = useApiQuery(
    'GET /api/suppliers/answers',
    { query: { pageSize: 1 } },
    { enabled: !isChosen, staleTime: 0 },
  );
  const suggested = isChosen ? undefined : overview.data?.mostAnsweredId;
  const questionnaireId = filters.questionnaire || (suggested ?? standardId);
  const questionnaire = useQuestionnaire(questionnaireId);
  const questions = questionnaire.data ? [...labelledQuestions(questionnaire.data).values()] : [];
  const question = questions.find(({ id }) => `${id}` === filters.question) ?? questions[0];
  const [tier, page] = [oneOf(tierFilters, filters.tier), pageNumber(filters.page)];
  const answers = useApiQuery(
    'GET /api/suppliers/answers',
    { query: { questionnaireId, questionId: question?.id, tier, page, pageSize } },
    { enabled: question !== undefined && !overview.isLoading, staleTime: 0 },
  );

  return (
    <Stack gap={4}>
      <FieldRow>
        <QuestionnaireSelect
          label="Questionnaire"
          value={questionnaireId}
          onChange={(id) => setFilters({ questionnaire: id, question: '' })}
        />
        <Field label="Tier">
          <Select
            placeholder="All Tiers"
            options={tierFilterOptions}
            value={tier ?? ''}
            onChange={({ target }) => setFilters({ tier: target.value })}
          />
        </Field>
      </FieldRow>
      <Field label="Question">
        <Select
          options={questions.map((one) => ({
            value: `${one.id}`,
            label: shortened(`${one.label}. ${one.question}`, 130),
          }))}
          value={question?.id ?? ''}
          onChange={({ target }) =>
            setFilters({ questionnaire: questionnaireId, question: target.value })
          }
        />
      </Field>
      <QueryView query={questionnaire} skeleton={<Skeleton height={240} />}>
        {() => (
          <QueryView query={answers} skeleton={<Skeleton height={240} />}>
            {({ total, counts, rows }) =>
              total === 0 || !question ? (
                <Card>
                  <EmptyState title="No supplier here has answered this questionnaire" />
                </Card>
              ) : (
                <>
                  <Heading size="md">
                    <bdi>{question.question}</bdi>
                  </Heading>
                  <Row gap={1} role="group" aria-label="Counts">
                    {counts.map(({ answer, count }) => (
                      <Badge key={answer ?? ''}>
                        <span>
                          <bdi>{answer ?? 'Not answered'}</bdi>: {count}
                        </span>
                      </Badge>
                    ))}
                  </Row>
                  <DataTable
                    label="Answers"
                    columns={columnsFor(question)}
                    rows={rows}
                    rowKey={({ supplierId }) => supplierId}
                  />
                  <Pagination
                    {...{ page, pageSize, total }}
                    onChange={(next) => setFilters({ page: String(next) })}
                  />
                </>
              )
            }
          </QueryView>
        )}
      </QueryView>
    </Stack>
  );
}
