// Brings in the supplier list that a company already has, after a preview in which its reading can
// be corrected.
import type { ImportReport } from '@attestry/contracts/assessments';
import { Page, PageHeader, usePage } from '@attestry/ui';
import { useState } from 'react';
import { EditorsOnly } from '../../company/EditorsOnly';
import { useCompany } from '../../company/useCompany';
import { SpreadsheetPicker } from '../../forms/SpreadsheetPicker';
import { BackLink } from '../../navigation/BackLink';
import { portfolioPath } from '../../navigation/portfolioPaths';
import { Imported } from './Imported';
import { Preview } from './Preview';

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
        <SpreadsheetPicker
          label="Supplier list"
          hint="CSV or Excel (.xlsx), up to 10 MB and 50,000 rows"
          onChoose={setFile}
        >
          Only a column of company names is needed. Services, contacts, owners, tiers, agreements
          and past reviews are read too, and any other column can become a custom field. A company
          that you already have is updated, an empty cell erases nothing, and the import sends no
          email.
        </SpreadsheetPicker>
      )}
    </Page>
  );
}

export default function ImportPage() {
  const href = portfolioPath(useCompany().dashboardPath);
  return (
    <EditorsOnly task="import suppliers" back={{ href, label: 'My Portfolio' }}>
      <Import backTo={href} />
    </EditorsOnly>
  );
}
