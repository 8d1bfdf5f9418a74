import type { LibraryImport } from '@attestry/contracts/assessments';
import {
  Actions,
  Button,
  Card,
  Field,
  FieldRow,
  Form,
  Input,
  LeaveGuard,
  Notice,
  Page,
  PageHeader,
  plural,
  QueryView,
  SectionHeader,
  showFormError,
  Skeleton,
  today,
  upload,
  useInvalidate,
  usePage,
  useShell,
  useUrlFilters,
} from '@attestry/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { FormProvider, useForm, useFormContext } from 'react-hook-form';
import { EditorsOnly } from '../../../company/EditorsOnly';
import { useCompany } from '../../../company/useCompany';
import { ReadingPreview } from '../../../forms/reading/ReadingPreview';
import { useReading, type FileReading } from '../../../forms/reading/useReading';
import { BackLink } from '../../../navigation/BackLink';
import { customerQuestionnairesPath } from '../../../navigation/customerPaths';
import { useLeadOn } from '../../../navigation/useLeadOn';
import { answerLibraryTag, libraryAnswerTag } from '../cache';
import { Disagreements, PassedOver } from './Outcome';

const route = 'POST /api/answer-library/import';
const blank = { customerName: '', answeredOn: '' };
const notKept = 'What you have entered or corrected is not kept until you import the answers.';

interface Chosen {
  file: File;
  fields: FileReading['fields'];
  /** Where to go once it is imported. */
  nextPath: string;
}

function Found({ file, fields, nextPath, preview }: Chosen & { preview: LibraryImport }) {
  const { created, updated, unanswered, duplicates, disagreements, leftOut } = preview;
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const invalidate = useInvalidate();
  const [replaced, setReplaced] = useState<number[]>([]);
  const form = useFormContext<typeof blank>();
  const { errors, isSubmitting } = form.formState;
  const count = created + updated + replaced.length;

  const submit = form.handleSubmit(async (typed) => {
    try {
      const body = { ...fields, ...typed, replace: JSON.stringify(replaced) };
      const done = await upload(route, { file, body });
      await invalidate(answerLibraryTag, libraryAnswerTag);
      toast({
        title: 'Answers Imported',
        description: `${done.created} added, ${done.updated} updated.`,
      });
      leadOn(nextPath);
    } catch (error) {
      showFormError(form, error);
    }
  });

  return (
    <Card as="section" aria-label="Answers found" gap={5}>
      <SectionHeader
        title={plural(created, 'new answer')}
        description={[
          updated > 0 && `${plural(updated, 'answer')} in your library will gain a comment.`,
          unanswered > 0 && `${plural(unanswered, 'unanswered question')} will add nothing.`,
        ]
          .filter(Boolean)
          .join(' ')}
      />
      <PassedOver
        summary={`${plural(duplicates.length, 'duplicate')}, with nothing new`}
        items={duplicates}
      />
      <PassedOver summary={`${plural(leftOut.length, 'answer')} left out`} items={leftOut} />
      <LeaveGuard when={replaced.length > 0} description={notKept} />
      <Disagreements items={disagreements} replaced={replaced} onChange={setReplaced} />
      <Form onSubmit={submit} style={{ gap: 'var(--space-3)' }}>
        <FieldRow>
          <Field
            label="Written for"
            optional
            hint="Name a customer, and its text and comments go to others only when you tick them."
            error={errors.customerName?.message}
          >
            <Input autoComplete="off" {...form.register('customerName')} />
          </Field>
          <Field
            label="Answered on"
            optional
            hint="Today, if you leave it empty."
            error={errors.answeredOn?.message}
          >
            <Input type="date" max={today()} {...form.register('answeredOn')} />
          </Field>
        </FieldRow>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button type="submit" variant="primary" disabled={count === 0} busy={isSubmitting}>
            {count === 0 ? 'Nothing to Import' : `Import ${plural(count, 'Answer')}`}
          </Button>
        </Actions>
      </Form>
    </Card>
  );
}

function Preview(chosen: Chosen) {
  const { file, fields } = chosen;
  const query = useQuery({
    queryKey: ['library import', file.name, file.size, file.lastModified, fields],
    queryFn: ({ signal }) => upload(route, { file, body: { ...fields, dryRun: 'true' }, signal }),
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  return (
    <QueryView query={query} skeleton={<Skeleton height={200} />}>
      {(preview) => <Found {...chosen} preview={preview} />}
    </QueryView>
  );
}

function Importing({ listPath }: { listPath: string }) {
  usePage('Import answers');
  const { dashboardPath } = useCompany();
  const { then } = useUrlFilters({ then: '' }).filters;
  const nextPath =
    then === 'answer' ? `${customerQuestionnairesPath(dashboardPath)}/new` : listPath;
  const source = useReading();
  const { file, fields, reading, isCurrent } = source;
  // Held here, so that correcting the reading keeps what was typed.
  const form = useForm({ defaultValues: blank });
  const { isDirty } = form.formState;

  return (
    <Page>
      <BackLink href={listPath}>Answer Library</BackLink>
      <PageHeader
        title="Import answers"
        description="Use a questionnaire that you have already filled in. Nothing is kept until you import it."
      />
      <ReadingPreview source={source} label="Completed questionnaire">
        Its questions, answers and comments are read, from one sheet or several. You see what is
        new, and what disagrees with your library, before anything changes.
      </ReadingPreview>
      {file && reading && !reading.problem && isCurrent && (
        <FormProvider {...form}>
          <Preview {...{ file, fields, nextPath }} />
        </FormProvider>
      )}
      <LeaveGuard when={source.isCorrected || isDirty} description={notKept} />
    </Page>
  );
}

export default function LibraryImportPage() {
  const listPath = `${useCompany().dashboardPath}/library`;
  return (
    <EditorsOnly task="import answers" back={{ href: listPath, label: 'Answer Library' }}>
      <Importing listPath={listPath} />
    </EditorsOnly>
  );
}
