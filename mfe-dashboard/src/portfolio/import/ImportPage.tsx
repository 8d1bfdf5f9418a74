import type { ImportReport } from '@attestry/contracts/assessments';
import { maxFileBytes } from '@attestry/contracts/catalog';
import {
  ButtonLink,
  Card,
  MessagePage,
  Notice,
  Page,
  PageHeader,
  Text,
  usePage,
} from '@attestry/ui';
import { DropZone } from '@attestry/widgets';
import { Lock } from 'lucide-react';
import { useState } from 'react';
import { BackLink } from '../../frame/BackLink';
import { useCompany } from '../../frame/company';
import { portfolioPath } from '../paths';
import { Imported } from './Imported';
import { Preview } from './Preview';

const spreadsheets = {
  label: 'Supplier list',
  hint: 'CSV or Excel (.xlsx), up to 10 MB and 50,000 rows',
  extensions: ['.csv', '.tsv', '.txt', '.xlsx'],
};

function ChooseFile({ onChoose }: { onChoose: (file: File) => void }) {
  const [problem, setProblem] = useState<string>();

  function choose([file, another]: File[]) {
    if (another) return setProblem('Import one file at a time.');
    if (file && file.size > maxFileBytes) return setProblem('The file is over 10 MB. Split it up.');
    if (file) onChoose(file);
  }

  return (
    <Card>
      <DropZone takes={spreadsheets} onFiles={choose} />
      <Notice tone="danger">{problem}</Notice>
      <Text tone="secondary">
        Only a column of company names is needed. Website, contact name, contact email, service,
        owner, tier, next review date and notes are read too. A company that you already have is
        updated, an empty cell erases nothing, and the import sends no email.
      </Text>
    </Card>
  );
}

function Import({ backTo }: { backTo: string }) {
  usePage('Import suppliers');
  const [file, setFile] = useState<File>();
  const [report, setReport] = useState<ImportReport>();

  function restart() {
    setFile(undefined);
    setReport(undefined);
  }

  return (
    <Page>
      <BackLink href={backTo}>My Portfolio</BackLink>
      <PageHeader
        title="Import suppliers"
        description="You see how the file is read before anything is saved."
      />
      {report ? (
        <Imported report={report} portfolioPath={backTo} onRestart={restart} />
      ) : file ? (
        <Preview file={file} onImported={setReport} onRestart={restart} />
      ) : (
        <ChooseFile onChoose={setFile} />
      )}
    </Page>
  );
}

export function ImportPage() {
  const { canEdit, dashboardPath } = useCompany();
  const backTo = portfolioPath(dashboardPath);
  if (canEdit) return <Import backTo={backTo} />;

  return (
    <MessagePage icon={Lock} title="Only an editor or an owner can import suppliers">
      <ButtonLink href={backTo}>Back to My Portfolio</ButtonLink>
    </MessagePage>
  );
}
