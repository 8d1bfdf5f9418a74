import { customerFields } from '@attestry/contracts/assessments';
import {
  Actions,
  Button,
  ButtonLink,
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
  SectionHeader,
  showFormError,
  Textarea,
  upload,
  useApiQuery,
  usePage,
} from '@attestry/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState } from 'react';
import { useForm, useFormState } from 'react-hook-form';
import { EditorsOnly } from '../../company/EditorsOnly';
import { useCompany } from '../../company/useCompany';
import { ReadingPreview } from '../../forms/reading/ReadingPreview';
import { useReading, type FileReading } from '../../forms/reading/useReading';
import { useRetryKey } from '../../forms/useRetryKey';
import { BackLink } from '../../navigation/BackLink';
import { useLeadOn } from '../../navigation/useLeadOn';
import { answerLibraryRead } from '../answer-library/cache';
import { useListPath, useRefresh } from './queries';

/** A portal's questions become a CSV file, and go the way of any other. */
function fileOf(pasted: string) {
  const lines = pasted.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  const rows = lines.map((line) => `"${line.replaceAll('"', '""')}",,`);
  return new File([['Question,Answer,Comment', ...rows].join('\r\n')], 'Pasted questions.csv');
}

interface PasteProps {
  pasted: string;
  setPasted: (pasted: string) => void;
  onDone: (file: File) => void;
}

function Paste({ pasted, setPasted, onDone }: PasteProps) {
  return (
    <Card>
      <Field label="Or paste a portal’s questions" hint="One question to a line.">
        <Textarea rows={4} value={pasted} onChange={({ target }) => setPasted(target.value)} />
      </Field>
      <Actions>
        <Button disabled={!pasted.trim()} onClick={() => onDone(fileOf(pasted))}>
          Read These Questions
        </Button>
      </Actions>
    </Card>
  );
}

const useDetailsForm = () =>
  useForm({
    resolver: zodResolver(customerFields),
    defaultValues: { customerName: '', dueDate: '' },
  });

interface DetailsProps {
  source: FileReading;
  file: File;
  form: ReturnType<typeof useDetailsForm>;
}

function Details({ source, file, form }: DetailsProps) {
  const leadOn = useLeadOn();
  const [path, refresh, once] = [useListPath(), useRefresh(), useRetryKey()];
  const { errors, isSubmitting } = useFormState({ control: form.control });
  const { domains = [], answers = [], problem } = source.reading ?? {};
  const answered = answers.filter(({ answer }) => answer !== null).length;

  const submit = form.handleSubmit(async (details) => {
    const body = { ...details, ...source.fields };
    try {
      const { id } = await once(body, (idempotencyKey) =>
        upload('POST /api/customer-questionnaires', { file, body, idempotencyKey }),
      );
      void refresh();
      leadOn(`${path}/${id}`, { replace: true });
    } catch (error) {
      showFormError(form, error);
    }
  });

  return (
    <Card as="section" aria-label="Customer">
      <SectionHeader
        title={`${plural(domains.flatMap(({ questions }) => questions).length, 'question')} to answer`}
        description={
          answered > 0 && `${answered} already have an answer in the file, which is kept.`
        }
      />
      <Form onSubmit={submit}>
        <FieldRow>
          <Field label="Customer" error={errors.customerName?.message}>
            <Input autoComplete="off" {...form.register('customerName')} />
          </Field>
          <Field label="Due date" optional error={errors.dueDate?.message}>
            <Input type="date" {...form.register('dueDate')} />
          </Field>
        </FieldRow>
        <Notice tone="danger">{errors.root?.message}</Notice>
        <Actions>
          <Button
            type="submit"
            variant="primary"
            disabled={!source.isCurrent || Boolean(problem)}
            busy={isSubmitting}
          >
            Start Answering
          </Button>
        </Actions>
      </Form>
    </Card>
  );
}

/** A new company comes here straight from Home, and would answer everything by hand. */
function EmptyLibrary() {
  const { dashboardPath } = useCompany();
  const library = useApiQuery(answerLibraryRead, { query: { pageSize: 1 } });
  if (library.data?.total !== 0) return null;
  return (
    <Notice
      title="Have you filled in a questionnaire before?"
      action={
        <ButtonLink size="sm" href={`${dashboardPath}/library/import?then=answer`}>
          Import It First
        </ButtonLink>
      }
    >
      Your library is empty. With earlier answers in it, this file is drafted for you.
    </Notice>
  );
}

function Uploading({ listPath }: { listPath: string }) {
  usePage('Answer a customer’s file');
  const source = useReading();
  const { file, reading } = source;
  // Held here, so that choosing another file keeps what was typed.
  const form = useDetailsForm();
  const [pasted, setPasted] = useState('');
  const { isDirty } = form.formState;

  return (
    <Page>
      <BackLink href={listPath}>Customer Files</BackLink>
      <PageHeader
        title="Answer a customer’s file"
        description="Check how it is read: your answers go into its Answer and Comment columns, and nothing else changes."
      />
      <ReadingPreview source={source} label="Customer’s file">
        Use the file just as the customer sent it. Its dropdowns, formulas and layout are kept.
      </ReadingPreview>
      {!file && <EmptyLibrary />}
      {!file && <Paste {...{ pasted, setPasted }} onDone={source.open} />}
      {file && reading && <Details {...{ source, file, form }} />}
      <LeaveGuard
        when={source.isCorrected || isDirty || pasted.trim() !== ''}
        description="What you have entered or corrected is not kept until you start answering."
      />
    </Page>
  );
}

export default function UploadPage() {
  const listPath = useListPath();
  return (
    <EditorsOnly task="answer customers’ files" back={{ href: listPath, label: 'Customer Files' }}>
      <Uploading listPath={listPath} />
    </EditorsOnly>
  );
}
