import {
  publicationForm,
  type LibraryAnswer,
  type PublishedAnswer,
} from '@attestry/contracts/assessments';
import {
  api,
  ChoiceGroup,
  Field,
  FormDialog,
  Input,
  LeaveGuard,
  Notice,
  plural,
  RadioCard,
  useApiQuery,
  useInvalidate,
  useShell,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useId, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { z } from 'zod';
import { useDocuments } from '../../../company/documents';
import { answerLibraryTag, publishedSummaryRead } from '../../answer-library/cache';
import { firstChoice, wordsOf, type Choice } from './choice';
import { ChoiceFields } from './ChoiceFields';

const placement = publicationForm.omit({ answers: true });

interface PublishDialogProps {
  answers: LibraryAnswer[];
  /** Set if the one answer is on the profile already. */
  published?: PublishedAnswer;
  onClose: () => void;
}

function problemIn(choices: Choice[]) {
  if (choices.some(({ question }) => !question.trim())) return 'Each answer needs its question.';
  const unticked = choices.find(({ withText }) => !withText);
  return (
    unticked &&
    `The answer to “${unticked.question}” was written for ${unticked.answer.textFor}. Tick it to publish it, or change it in the library first.`
  );
}

export function PublishDialog({ answers, published, onClose }: PublishDialogProps) {
  const { toast } = useShell();
  const invalidate = useInvalidate();
  const topicsId = useId();
  const topics = useApiQuery(publishedSummaryRead).data?.topics ?? [];
  const nobodyCanAsk = useDocuments().data?.items.every(
    ({ visibility }) => visibility !== 'on_request',
  );
  const [first] = useState(() => answers.map((answer) => firstChoice(answer, published)));
  const [choices, setChoices] = useState(first);
  const form = useForm({
    resolver: zodResolver(placement),
    defaultValues: { audience: published?.audience ?? 'public', topic: published?.topic ?? '' },
  });
  const isRestricted = useWatch({ control: form.control, name: 'audience' }) === 'approved';

  async function publish(body: z.output<typeof placement>) {
    const message = problemIn(choices);
    if (message) {
      form.setError('root', { message });
      return false;
    }
    // Also after a refusal: most often the library has changed.
    await api('POST /api/answer-library/published', {
      body: { ...body, answers: choices.map(wordsOf) },
    }).finally(() => invalidate(answerLibraryTag));
    toast({
      title: published ? 'Answer Updated' : `${plural(choices.length, 'Answer')} Published`,
    });
    return true;
  }

  return (
    <FormDialog
      size="lg"
      title={
        published ? 'Change a published answer' : `Publish ${plural(answers.length, 'answer')}`
      }
      description="Exactly these words go on your profile. They stay as they are when your library changes."
      submitLabel="Publish"
      onSubmit={publish}
      {...{ form, onClose }}
    >
      <ChoiceGroup legend="Who can read it" columns={2}>
        <RadioCard
          value="public"
          label="Anyone"
          description="Search engines too."
          {...form.register('audience')}
        />
        <RadioCard
          value="approved"
          label="Approved readers"
          description="Companies with access to a document that you share on request. Others see only the question."
          {...form.register('audience')}
        />
      </ChoiceGroup>
      <Notice tone="warning">
        {isRestricted &&
          nobodyCanAsk &&
          'Nobody can become an approved reader until you share a document on request.'}
      </Notice>
      <Field
        label="Topic"
        optional
        hint="Answers are grouped by it, as in Encryption or Staff."
        error={form.formState.errors.topic?.message}
      >
        <Input autoComplete="off" list={topicsId} {...form.register('topic')} />
      </Field>
      <datalist id={topicsId}>
        {topics.map((topic) => (
          <option key={topic} value={topic} />
        ))}
      </datalist>
      {choices.map((choice, at) => (
        <ChoiceFields
          key={choice.answer.id}
          choice={choice}
          onChange={(changed) => {
            setChoices(choices.with(at, changed));
            form.clearErrors('root');
          }}
        />
      ))}
      <LeaveGuard when={choices !== first} />
    </FormDialog>
  );
}
