import type { AnswerHolder, LibraryAnswerDetail } from '@attestry/contracts/assessments';
import {
  Badge,
  Button,
  ButtonLink,
  Card,
  DataTable,
  Facts,
  formatDate,
  Notice,
  Page,
  PageHeader,
  QueryView,
  Row,
  SectionHeader,
  Skeleton,
  Stack,
  Text,
  usePage,
  UserText,
  type Column,
} from '@attestry/ui';
import { DocumentRow, DocumentRows } from '@attestry/widgets';
import { useQuery } from '@tanstack/react-query';
import { PenLine, Send, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { questionPath } from '../complete-profile/sections';
import { BackLink } from '../frame/BackLink';
import { useCompany } from '../frame/company';
import { assessmentPath } from '../risk-assessments/paths';
import { RowLink } from '../risk-assessments/tableParts';
import { ChangeDialog } from './ChangeDialog';
import { CorrectionDialog } from './CorrectionDialog';
import { DeleteDialog } from './DeleteDialog';
import { libraryAnswerQuery } from './queries';
import { sourceAndDateOf } from './source';
import { Stated } from './Stated';

const columns: Column<AnswerHolder>[] = [
  {
    key: 'customer',
    header: 'Customer',
    cell: ({ assessmentId, customer, questionnaireName }) => (
      <div>
        <RowLink href={assessmentPath({ id: assessmentId })}>
          <bdi>{customer}</bdi>
        </RowLink>
        <Text size="sm" tone="muted">
          <bdi>{questionnaireName}</bdi>
        </Text>
      </div>
    ),
  },
  {
    key: 'holds',
    header: 'Holds',
    cell: (holder) => (
      <Row>
        <Stated answer={holder} />
        {holder.differs && <Badge tone="warning">Differs</Badge>}
      </Row>
    ),
  },
  { key: 'since', header: 'Since', width: 160, cell: ({ since }) => formatDate(since) },
];

function Details({ answer }: { answer: LibraryAnswerDetail }) {
  const { question, comment, commentFor, evidence, holders, profileValue, profileQuestionId } =
    answer;
  const { canEdit, dashboardPath } = useCompany();
  const [dialog, setDialog] = useState<'change' | 'correct' | 'delete'>();
  const close = (which: typeof dialog) => () =>
    setDialog((now) => (now === which ? undefined : now));

  return (
    <>
      <Card gap={5} style={{ overflowWrap: 'anywhere' }}>
        <SectionHeader
          title={<bdi>{question}</bdi>}
          actions={
            canEdit && (
              <>
                <Button icon={PenLine} onClick={() => setDialog('change')}>
                  Change Answer
                </Button>
                <Button icon={Trash2} onClick={() => setDialog('delete')}>
                  Delete
                </Button>
              </>
            )
          }
        />
        <Facts
          facts={[
            { label: 'Answer', value: <Stated answer={answer} />, wide: answer.text !== null },
            { label: 'Source', value: sourceAndDateOf(answer) },
            {
              label: commentFor ? `Comment, written for ${commentFor}` : 'Comment',
              value: comment && <UserText>{comment}</UserText>,
              wide: true,
            },
          ]}
        />
        {evidence.length > 0 && (
          <DocumentRows aria-label="Evidence">
            {evidence.map((document) => (
              <DocumentRow key={document.id} document={document} showVisibility />
            ))}
          </DocumentRows>
        )}
        {profileValue && profileValue !== answer.value && (
          <Notice
            title={`Your profile says ${profileValue}`}
            action={
              canEdit &&
              profileQuestionId !== null && (
                <ButtonLink size="sm" href={questionPath(dashboardPath, profileQuestionId)}>
                  Update Your Profile
                </ButtonLink>
              )
            }
          >
            The library never changes your profile or its score.
          </Notice>
        )}
      </Card>

      <Stack as="section" aria-label="Customers">
        <SectionHeader
          title="What your customers hold"
          description={holders.length === 0 && 'No customer has been given this answer yet.'}
          actions={
            canEdit &&
            holders.some(({ differs }) => differs) && (
              <Button variant="primary" icon={Send} onClick={() => setDialog('correct')}>
                Send a Correction
              </Button>
            )
          }
        />
        {holders.length > 0 && (
          <DataTable
            label="What your customers hold"
            columns={columns}
            rows={holders}
            rowKey={({ assessmentId }) => assessmentId}
          />
        )}
      </Stack>

      {dialog === 'change' && (
        <ChangeDialog
          answer={answer}
          onOutdated={() => setDialog('correct')}
          onClose={close('change')}
        />
      )}
      {dialog === 'correct' && <CorrectionDialog answer={answer} onClose={close('correct')} />}
      {dialog === 'delete' && <DeleteDialog answer={answer} onClose={close('delete')} />}
    </>
  );
}

export default function LibraryAnswerPage({ params }: { params: { libraryAnswerId: string } }) {
  usePage('Library answer');
  const query = useQuery(libraryAnswerQuery(params.libraryAnswerId));
  return (
    <Page>
      <BackLink href={`${useCompany().dashboardPath}/library`}>Answer Library</BackLink>
      <PageHeader title="Library answer" />
      <QueryView query={query} skeleton={<Skeleton height={320} />}>
        {(answer) => <Details answer={answer} />}
      </QueryView>
    </Page>
  );
}
