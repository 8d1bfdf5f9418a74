// Edits a questionnaire's draft. What suppliers are sent changes only when it is published.
import {
  questionnaireLimits as most,
  type EditableQuestionnaire,
} from '@attestry/contracts/assessments';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  Field,
  hasStatus,
  Input,
  LeaveGuard,
  MessagePage,
  newIdempotencyKey,
  Page,
  PageHeader,
  QueryView,
  Row,
  SectionHeader,
  Skeleton,
  usePage,
} from '@attestry/ui';
import { useQuery } from '@tanstack/react-query';
import { FileQuestion, ListChecks, Plus } from 'lucide-react';
import { flushSync } from 'react-dom';
import { useCompany } from '../../../company/useCompany';
import { BackLink } from '../../../navigation/BackLink';
import { VersionBadges } from '../badges';
import { Outline } from '../Outline';
import { draftQuery, useQuestionnairesPath } from '../queries';
import { Counting } from './Counting';
import { addSection } from './edits';
import { Problems } from './notices';
import { SectionEditor } from './SectionEditor';
import { Toolbar } from './Toolbar';
import { useEditor } from './useEditor';
import { Versions } from './Versions';

function Editing({ opened }: { opened: EditableQuestionnaire }) {
  const editor = useEditor(opened);
  const { draft, own, edit, store } = editor;

  function beginSection() {
    const id = newIdempotencyKey().slice(0, 12);
    flushSync(() => edit(addSection(id)));
    document.getElementById(`section-${id}`)?.querySelector('input')?.focus();
  }

  return (
    <>
      <LeaveGuard
        when={!editor.isSaved}
        save={store.flush}
        description="Your last changes to this draft are not saved, and will be lost."
      />
      <Toolbar editor={editor} />
      <Problems editor={editor} />
      <Field label="Name" error={draft.name.trim() ? undefined : 'Name is required'}>
        <Input
          maxLength={most.name}
          value={draft.name}
          onChange={({ target }) => store.change(() => ({ name: target.value }))}
        />
      </Field>
      <Counting editor={editor} />
      {draft.domains.length === 0 && (
        <Card>
          <EmptyState
            icon={ListChecks}
            title="No questions yet"
            description="Questions sit in sections, and each section gets a score of its own. Add a section to begin."
          />
        </Card>
      )}
      {draft.domains.map((section) => (
        <SectionEditor key={section.id} {...{ editor, section }} />
      ))}
      <Row>
        <Button
          id="add-section"
          icon={Plus}
          disabled={draft.domains.length >= most.sections}
          onClick={beginSection}
        >
          Add Section
        </Button>
      </Row>
      <Versions own={own} onRestore={(restored) => store.change(() => restored)} />
    </>
  );
}

function Reading({ own }: { own: EditableQuestionnaire }) {
  return (
    <>
      <Card>
        <SectionHeader title="Questions" actions={<VersionBadges own={own} />} />
        <Outline domains={own.draft.domains} />
      </Card>
      <Versions own={own} />
    </>
  );
}

function Opened({ id }: { id: string }) {
  const { canEdit } = useCompany();
  const listPath = useQuestionnairesPath();
  // The editor works on its own copy, so it never starts from one that was cached.
  const query = useQuery({
    ...draftQuery(id),
    refetchOnMount: 'always',
    refetchOnReconnect: false,
  });
  const data = query.isFetchedAfterMount ? query.data : undefined;
  const isMissing = hasStatus(query.error, 404);
  usePage(data?.draft.name ?? 'Questionnaire');

  if (isMissing) {
    return (
      <MessagePage
        icon={FileQuestion}
        title="Questionnaire not found"
        description="It may have been deleted."
      >
        <ButtonLink href={listPath}>Back to Questionnaires</ButtonLink>
      </MessagePage>
    );
  }
  return (
    <Page style={{ maxWidth: 960 }}>
      <BackLink href={listPath}>Questionnaires</BackLink>
      <PageHeader title={<bdi>{data?.draft.name ?? 'Questionnaire'}</bdi>} />
      <QueryView query={{ ...query, data }} skeleton={<Skeleton height={420} />}>
        {(own) => (canEdit ? <Editing opened={own} /> : <Reading own={own} />)}
      </QueryView>
    </Page>
  );
}

export default function EditorPage({ params }: { params: { questionnaireId: string } }) {
  return <Opened key={params.questionnaireId} id={params.questionnaireId} />;
}
