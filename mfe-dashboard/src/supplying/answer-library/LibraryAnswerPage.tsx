import type { LibraryAnswerDetail } from '@attestry/contracts/assessments';
import {
  Button,
  ButtonLink,
  Card,
  Facts,
  Notice,
  Page,
  PageHeader,
  QueryView,
  SectionHeader,
  Skeleton,
  usePage,
  UserText,
} from '@attestry/ui';
import { DocumentRow, DocumentRows } from '@attestry/widgets';
import { useQuery } from '@tanstack/react-query';
import { PenLine, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { sourceAndDateOf } from '../../answers/source';
import { Stated } from '../../answers/Stated';
import { useCompany } from '../../company/useCompany';
import { BackLink } from '../../navigation/BackLink';
import { questionPath } from '../profile/sections';
import { ChangeDialog } from './ChangeDialog';
import { CorrectionDialog } from './CorrectionDialog';
import { DeleteDialog } from './DeleteDialog';
import { FileHolders } from './FileHolders';
import { Holders } from './Holders';
import { Keeping } from './Keeping';
import { PublishedNotice } from './PublishedNotice';
import { libraryAnswerQuery } from './queries';

function Details({ answer }: { answer: LibraryAnswerDetail }) {
  const { question, comment, commentFor, evidence, profileValue, profileQuestionId } = answer;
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
            {
              label: answer.textFor ? `Answer, written for ${answer.textFor}` : 'Answer',
              value: <Stated answer={answer} form={answer} />,
              wide: answer.text !== null,
            },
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
        <PublishedNotice answerId={answer.id} />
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

      {/* Next to the answer, since a change leaves a text to send. It is then read again. */}
      <FileHolders key={answer.answeredAt} answer={answer} />
      <Keeping answer={answer} />
      <Holders answer={answer} onCorrect={() => setDialog('correct')} />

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
