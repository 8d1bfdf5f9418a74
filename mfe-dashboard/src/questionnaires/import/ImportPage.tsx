import {
  Button,
  ButtonLink,
  Card,
  Divider,
  errorMessage,
  hasStatus,
  MessagePage,
  Notice,
  Page,
  PageHeader,
  ProgressBar,
  SectionHeader,
  Text,
  usePage,
} from '@attestry/ui';
import { Lock } from 'lucide-react';
import { Fragment } from 'react';
import { BackLink } from '../../frame/BackLink';
import { useCompany } from '../../frame/company';
import { useQuestionnairesPath } from '../queries';
import { FilePicker } from './FilePicker';
import { Found, Notes } from './Found';
import { SheetFields } from './SheetFields';
import { useReading } from './useReading';

function Importing({ listPath }: { listPath: string }) {
  usePage('Import a questionnaire');
  const { reading, sheets, file, progress, error, isPending, open, correct, retry } = useReading();

  return (
    <Page style={{ maxWidth: 960 }}>
      <BackLink href={listPath}>Questionnaires</BackLink>
      <PageHeader
        title="Import a questionnaire"
        description="Use the workbook that you send today. Nothing is kept until you create the draft."
      />
      <FilePicker file={file} onPick={open} />
      {isPending && !reading && <ProgressBar label="Reading the file" value={progress} />}
      {error && (
        <Notice
          tone="danger"
          title="The file could not be read"
          action={
            !hasStatus(error, 400, 413, 415) && (
              <Button size="sm" onClick={retry}>
                Retry
              </Button>
            )
          }
        >
          {errorMessage(error)}
        </Notice>
      )}
      {reading && (
        <>
          <Card as="section" aria-label="Sheets and columns">
            <SectionHeader
              title="Sheets and columns"
              description="These are guesses. Correct them until the questions below look right."
              actions={
                <Text size="sm" tone="muted" role="status">
                  {isPending && 'Reading again…'}
                </Text>
              }
            />
            {sheets?.map((sheet) => (
              <Fragment key={sheet.name}>
                <Divider />
                <SheetFields sheet={sheet} onChange={correct} />
              </Fragment>
            ))}
          </Card>
          <Notice tone="warning">{reading.problem}</Notice>
          <Notes reading={reading} />
          {!reading.problem && <Found reading={reading} isCurrent={!isPending && !error} />}
        </>
      )}
    </Page>
  );
}

export default function ImportPage() {
  const listPath = useQuestionnairesPath();
  if (useCompany().canEdit) return <Importing listPath={listPath} />;

  return (
    <MessagePage
      icon={Lock}
      title="You cannot import questionnaires"
      description="An owner or an editor of this company can."
    >
      <ButtonLink href={listPath}>Back to Questionnaires</ButtonLink>
    </MessagePage>
  );
}
