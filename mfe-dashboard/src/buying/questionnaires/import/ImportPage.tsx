// Turns the workbook that a buyer already sends into a draft, once they have checked how it is
// read.
import { LeaveGuard, Page, PageHeader, usePage } from '@attestry/ui';
import { EditorsOnly } from '../../../company/EditorsOnly';
import { ReadingPreview } from '../../../forms/reading/ReadingPreview';
import { useReading } from '../../../forms/reading/useReading';
import { BackLink } from '../../../navigation/BackLink';
import { useQuestionnairesPath } from '../queries';
import { Found } from './Found';

function Importing({ listPath }: { listPath: string }) {
  usePage('Import a questionnaire');
  const source = useReading();
  const { reading, isCurrent } = source;

  return (
    <Page>
      <BackLink href={listPath}>Questionnaires</BackLink>
      <PageHeader
        title="Import a questionnaire"
        description="Use the workbook that you send today. Nothing is kept until you create the draft."
      />
      <ReadingPreview source={source} label="Questionnaire file" showsScoring>
        Only a column of questions is needed, on one sheet or several. References, sections,
        guidance, dropdowns, weights, must-pass marks and a key of good answers are read too.
      </ReadingPreview>
      {reading && !reading.problem && <Found {...{ reading, isCurrent }} file={source.file} />}
      <LeaveGuard
        when={source.isCorrected}
        description="Your corrections are not kept until you create the draft."
      />
    </Page>
  );
}

export default function ImportPage() {
  const listPath = useQuestionnairesPath();
  return (
    <EditorsOnly task="import questionnaires" back={{ href: listPath, label: 'Questionnaires' }}>
      <Importing listPath={listPath} />
    </EditorsOnly>
  );
}
