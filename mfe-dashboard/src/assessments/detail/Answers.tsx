import {
  askedDomains,
  inWords,
  isScoredForm,
  type Question,
} from '@attestry/contracts/assessments';
import {
  Badge,
  Card,
  EmptyState,
  Heading,
  SectionHeader,
  Select,
  Stack,
  Text,
  useUrlFilters,
} from '@attestry/ui';
import { DocumentDownload, DocumentRow, DocumentRows } from '@attestry/widgets';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { isBareClaim, isGap } from '../../answers/answerKinds';
import { AnswerRow } from '../../answers/AnswerRow';
import { BackingBadge } from '../../answers/BackingBadge';
import { labelledQuestions } from '../../answers/labelledQuestions';
import { MustPassFailedBadge } from '../review/badges';
import type { Concern } from '../review/concerns';
import { useLinkedElement } from '../review/useLinkedElement';
import type { AssessmentViewProps } from '../viewProps';
import { ToJudge } from './ToJudge';

interface AnswersProps extends AssessmentViewProps {
  /** The ids of the questions that have a thread. */
  discussed?: number[];
  /** Those that it names are set apart, ahead of the domains. */
  concerns?: Map<number | null, Concern>;
  below?: (question: { id: number; label: string }) => ReactNode;
}

export function Answers(props: AnswersProps) {
  const { assessment, questionnaire, discussed = [], concerns, below } = props;
  const { filters, setFilters } = useUrlFilters({ show: '' });
  const answers = new Map(assessment.answers.map((answer) => [answer.questionId, answer]));
  const labelled = labelledQuestions(questionnaire);
  useLinkedElement('at', 'answer-');

  const views: { value: string; label: string; shows: (id: number) => boolean }[] = [
    { value: '', label: 'All answers', shows: () => true },
    { value: 'gaps', label: 'Gaps only', shows: (id) => isGap(answers.get(id)) },
    {
      value: 'evidence',
      label: 'With evidence',
      shows: (id) => !!answers.get(id)?.evidence.length,
    },
    { value: 'flagged', label: 'Flagged', shows: (id) => !!answers.get(id)?.flagged },
    { value: 'claims', label: 'Claims without proof', shows: (id) => isBareClaim(answers.get(id)) },
    { value: 'threads', label: 'With a thread', shows: (id) => discussed.includes(id) },
  ];
  const view = views.find(({ value }) => value === filters.show);
  const shown = askedDomains(questionnaire.domains, (id) => inWords(answers.get(id))).map(
    (domain) => ({
      ...domain,
      questions: domain.questions.filter(({ id }) => view?.shows(id) ?? true),
    }),
  );
  const concernOf = (id: number) => (view?.value ? undefined : concerns?.get(id));
  const toJudge = shown.flatMap(({ questions }) => questions.filter(({ id }) => concernOf(id)));
  const domains = shown
    .map((domain) => ({
      ...domain,
      questions: domain.questions.filter(({ id }) => !concernOf(id)),
    }))
    .filter(({ questions }) => questions.length > 0);

  function row(asked: Question) {
    const { id, question, mustPass, weight, kind, preferred, optional } = asked;
    const {
      value,
      tone,
      text,
      comment,
      points,
      flagged,
      backing,
      evidence = [],
    } = answers.get(id) ?? {};
    const label = labelled.get(id)?.label ?? '';
    return (
      <AnswerRow
        key={id}
        id={`answer-${id}`}
        {...{ kind, value, tone, text, comment }}
        hasFile={kind === 'file' && evidence.length > 0}
        question={
          <>
            <Text as="span" tone="muted">
              {label}.
            </Text>{' '}
            <bdi>{question}</bdi>{' '}
            {assessment.failedMustPass.includes(id) ? (
              <MustPassFailedBadge />
            ) : (
              mustPass && <Badge>Must pass</Badge>
            )}{' '}
            {flagged && (
              <Badge tone="danger" icon={Flag}>
                Flagged
              </Badge>
            )}{' '}
            {optional && <Badge>Optional</Badge>}{' '}
            {preferred === 'No' && <Badge>No is the good answer</Badge>}{' '}
            {isScoredForm(asked) && weight !== 1 && (
              <Badge>{weight === 0 ? 'Not scored' : `Weight ${weight}`}</Badge>
            )}
          </>
        }
        evidence={
          evidence.length > 0 && (
            <DocumentRows aria-label="Evidence">
              {evidence.map((document) => (
                <DocumentRow key={document.id} document={document}>
                  <DocumentDownload document={document} />
                </DocumentRow>
              ))}
            </DocumentRows>
          )
        }
      >
        {backing && backing !== 'none' && Boolean(points) && <BackingBadge backing={backing} />}
        {below?.({ id, label })}
      </AnswerRow>
    );
  }

  return (
    <Stack as="section" aria-label="Answers">
      <SectionHeader
        title="Answers"
        actions={
          <Select
            aria-label="Answers to show"
            options={views.map(({ value, label }) => ({ value, label }))}
            value={view?.value ?? ''}
            onChange={({ target }) => setFilters({ show: target.value })}
          />
        }
      />
      {toJudge.length > 0 && <ToJudge questions={toJudge} {...{ concernOf, row }} />}
      {domains.length + toJudge.length === 0 && (
        <Card>
          <EmptyState
            title={labelled.size > 0 ? 'No answers of this kind' : 'This review has no answers'}
          />
        </Card>
      )}
      {domains.map(({ id, name, questions }) => (
        <Card key={id} gap={3}>
          <Heading as="h3" size="md">
            <bdi>{name}</bdi>
          </Heading>
          <ul>{questions.map(row)}</ul>
        </Card>
      ))}
    </Stack>
  );
}
