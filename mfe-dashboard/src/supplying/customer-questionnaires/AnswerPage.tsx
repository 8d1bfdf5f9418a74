import type { CustomerQuestionnaire } from '@attestry/contracts/assessments';
import {
  api,
  Button,
  ButtonLink,
  download,
  DownloadButton,
  errorMessage,
  formatDate,
  hasStatus,
  LeaveGuard,
  Menu,
  MenuItem,
  MessagePage,
  NetworkError,
  Notice,
  Page,
  PageHeader,
  plural,
  QueryView,
  Row,
  Skeleton,
  useApiQuery,
  usePage,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck, FileQuestion } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useCompany } from '../../company/useCompany';
import { BackLink } from '../../navigation/BackLink';
import { DeleteDialog, DetailsDialog, FinishDialog } from './dialogs';
import { keepRowFocus } from './grid/keepRowFocus';
import { createGridStore, type GridStore } from './grid/store';
import { Workspace } from './grid/Workspace';
import { useListPath, useRefresh } from './queries';

const catchUpMs = 10_000;

/** Tries any failed save again, and brings in what colleagues have answered. */
function useKeepingUp(store: GridStore) {
  useEffect(() => {
    const keepUp = () =>
      void store
        .flush()
        .then(() => (document.hidden ? undefined : store.catchUp().catch(() => {})));
    const timer = setInterval(keepUp, catchUpMs);
    addEventListener('online', keepUp);
    addEventListener('focus', keepUp);
    return () => {
      clearInterval(timer);
      removeEventListener('online', keepUp);
      removeEventListener('focus', keepUp);
    };
  }, [store]);
}

function Answering({ opened }: { opened: CustomerQuestionnaire }) {
  const { toast } = useShell();
  const { canEdit } = useCompany();
  const refresh = useRefresh();
  const [store] = useState(() => createGridStore(opened));
  const { name, customerName, dueDate, overdue, finishedAt, counts } = useStore(
    store.state,
    ({ summary }) => summary,
  );
  const isUnsaved = useStore(store.state, ({ unsaved }) => unsaved.size > 0);
  const [dialog, setDialog] = useState<'details' | 'delete' | 'finish'>();
  const { params } = store;
  const closing = { store, onClose: () => setDialog(undefined) };
  usePage(`${customerName}: ${name}`);
  useKeepingUp(store);
  useEffect(() => {
    // If this fails the drafts are as they were, and the candidates still offer the newer answers.
    if (canEdit) store.redraft().catch(() => {});
  }, [store, canEdit]);

  const step = useMutation({
    mutationFn: (run: () => Promise<unknown>) => run(),
    onError: (error) =>
      toast({
        title: 'That Did Not Work',
        description: errorMessage(error),
        variant: 'destructive',
      }),
  });

  async function saveAll() {
    if (!(await store.flush()))
      throw new NetworkError({}, 'Some answers are not saved, so the file would lack them.');
  }
  const downloadFilled = () =>
    saveAll().then(() =>
      download('GET /api/customer-questionnaires/:customerQuestionnaireId/file', { params }),
    );
  const askToFinish = () =>
    saveAll()
      .then(store.catchUp)
      .then(() => setDialog('finish'));
  const reopen = () =>
    api('POST /api/customer-questionnaires/:customerQuestionnaireId/reopen', { params, body: {} })
      .then((reopened) => keepRowFocus(() => store.accept(reopened)))
      .then(refresh);
  const downloadOriginal = () =>
    download('GET /api/customer-questionnaires/:customerQuestionnaireId/original', { params });

  return (
    <>
      <LeaveGuard
        when={isUnsaved}
        lostWith="page"
        save={store.flush}
        description="Some of your answers are not saved, and will be lost."
      />
      <PageHeader
        title={<bdi>{customerName}</bdi>}
        description={
          <>
            <bdi>{name}</bdi>
            {dueDate && !finishedAt && ` · ${overdue ? 'Was due' : 'Due'} ${formatDate(dueDate)}`}
          </>
        }
        actions={
          <Row>
            <DownloadButton
              size="md"
              save={downloadFilled}
              note={
                counts.draft > 0
                  ? `It leaves out ${plural(counts.draft, 'draft')} that nobody has confirmed.`
                  : undefined
              }
            >
              Download
            </DownloadButton>
            {canEdit && !finishedAt && (
              <Button
                variant="primary"
                icon={CircleCheck}
                busy={step.isPending}
                onClick={() => step.mutate(askToFinish)}
              >
                Finish
              </Button>
            )}
            <Menu label="More actions">
              {canEdit && <MenuItem onSelect={() => setDialog('details')}>Edit details</MenuItem>}
              <MenuItem onSelect={() => step.mutate(downloadOriginal)}>
                Download the original
              </MenuItem>
              {canEdit && (
                <MenuItem destructive onSelect={() => setDialog('delete')}>
                  Delete
                </MenuItem>
              )}
            </Menu>
          </Row>
        }
      />
      {finishedAt && (
        <Notice
          tone="success"
          title={`Finished on ${formatDate(finishedAt)}`}
          action={
            canEdit && (
              <Button size="sm" busy={step.isPending} onClick={() => step.mutate(reopen)}>
                Reopen
              </Button>
            )
          }
        >
          If you correct one of these answers in your library, it lists this customer with a text to
          send.
        </Notice>
      )}
      <Workspace store={store} canEdit={canEdit && (!finishedAt || isUnsaved)} />
      {dialog === 'details' && <DetailsDialog {...closing} />}
      {dialog === 'delete' && <DeleteDialog {...closing} />}
      {dialog === 'finish' && <FinishDialog {...closing} download={downloadFilled} />}
    </>
  );
}

function Opened({ id }: { id: string }) {
  const listPath = useListPath();
  // The grid works on its own copy, so it never starts from one that was cached.
  const query = useApiQuery(
    'GET /api/customer-questionnaires/:customerQuestionnaireId',
    { params: { customerQuestionnaireId: id } },
    { gcTime: 0, refetchOnReconnect: false },
  );

  if (hasStatus(query.error, 404)) {
    return (
      <MessagePage
        icon={FileQuestion}
        title="File not found"
        description="It may have been deleted."
      >
        <ButtonLink href={listPath}>Back to Customer Files</ButtonLink>
      </MessagePage>
    );
  }
  return (
    <Page style={{ maxWidth: 'none' }}>
      <BackLink href={listPath}>Customer Files</BackLink>
      <QueryView query={query} skeleton={<Skeleton height={480} />}>
        {(opened) => <Answering opened={opened} />}
      </QueryView>
    </Page>
  );
}

export default function AnswerPage({ params }: { params: { id: string } }) {
  return <Opened key={params.id} id={params.id} />;
}
