import {
  maxRubricQuestions,
  tieringRubric,
  type TieringRubric,
} from '@attestry/contracts/assessments';
import {
  Actions,
  api,
  Button,
  Card,
  Form,
  Grid,
  LeaveGuard,
  newIdempotencyKey,
  Notice,
  plural,
  QueryView,
  Row,
  SectionHeader,
  errorMessage,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { Plus } from 'lucide-react';
import { useFieldArray, useForm } from 'react-hook-form';
import { useCompany } from '../../company/useCompany';
import { rubricRead } from '../suppliers/cache';
import { useRefreshPortfolio } from '../suppliers/queries';
import { TierMark } from '../suppliers/tiers';
import { newOption, QuestionFields } from './QuestionFields';

const changedMeanwhile =
  'A colleague has changed the rubric since you opened it. Save again to replace theirs, or reload the page to see it.';

function RubricForm({ saved }: { saved: TieringRubric }) {
  const { toast } = useShell();
  const refresh = useRefreshPortfolio();
  const form = useForm<TieringRubric>({
    resolver: zodResolver(tieringRubric),
    defaultValues: saved,
  });
  const questions = useFieldArray({ control: form.control, name: 'questions' });
  const { errors, isDirty, isSubmitting } = form.formState;

  const submit = form.handleSubmit(async (body) => {
    try {
      // It is written whole, and a question that it lacks takes every service's answer with it.
      if (JSON.stringify(await api(rubricRead)) !== JSON.stringify(saved)) {
        await refresh();
        return form.setError('root', { message: changedMeanwhile });
      }
      const { retiered, ...rubric } = await api('PUT /api/suppliers/rubric', { body });
      await refresh();
      form.reset(rubric);
      toast({
        title: 'Rubric Saved',
        description: retiered > 0 ? `${plural(retiered, 'service')} changed tier.` : undefined,
      });
    } catch (error) {
      form.setError('root', { message: errorMessage(error) });
    }
  });

  const addQuestion = () =>
    questions.append({
      id: newIdempotencyKey(),
      question: '',
      options: [newOption('low'), newOption('high')],
    });

  return (
    <Form onSubmit={submit}>
      <Grid min={440} gap={6} style={{ alignItems: 'start' }}>
        {questions.fields.map(({ id }, place, all) => (
          <QuestionFields
            key={id}
            {...{ form, place }}
            onRemove={all.length > 1 ? () => questions.remove(place) : undefined}
          />
        ))}
      </Grid>
      <Notice tone="warning">
        {isDirty &&
          'Saving moves each service to the tier that its answers now propose, unless its tier was overridden. Review dates follow.'}
      </Notice>
      <Notice tone="danger">{errors.root?.message}</Notice>
      <Actions>
        <Button
          icon={Plus}
          disabled={questions.fields.length >= maxRubricQuestions}
          onClick={addQuestion}
        >
          Add a Question
        </Button>
        <Button type="submit" variant="primary" disabled={!isDirty} busy={isSubmitting}>
          Save Rubric
        </Button>
      </Actions>
      <LeaveGuard when={isDirty} />
    </Form>
  );
}

function Questions({ questions }: TieringRubric) {
  return (
    <Grid min={440} gap={6}>
      {questions.map(({ id, question, options }) => (
        <Stack key={id} gap={2}>
          <Text strong dir="auto">
            {question}
          </Text>
          {options.map((option) => (
            <Row key={option.id} justify="space-between" wrap={false}>
              <bdi>{option.label}</bdi>
              <TierMark tier={option.tier} />
            </Row>
          ))}
        </Stack>
      ))}
    </Grid>
  );
}

export function Rubric() {
  const { canEdit } = useCompany();
  const query = useApiQuery(rubricRead);
  // A form keeps what it opened with, which must not be the copy from an earlier visit.
  const fresh = query.isFetchedAfterMount ? query : { ...query, data: undefined };

  return (
    <Card as="section" aria-label="Tiering rubric">
      <SectionHeader
        title="Tiering rubric"
        description="You answer these about each service, on its supplier’s page. The highest tier that an answer calls for is proposed, and choosing another needs a reason."
      />
      <QueryView query={fresh} skeleton={<Skeleton height={480} />}>
        {(saved) => (canEdit ? <RubricForm saved={saved} /> : <Questions {...saved} />)}
      </QueryView>
    </Card>
  );
}
