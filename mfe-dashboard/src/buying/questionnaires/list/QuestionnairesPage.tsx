// The standard questionnaire and the company's own, with how far suppliers have got.
import { ButtonLink, EmptyState, Page, PageHeader, SectionHeader, usePage } from '@attestry/ui';
import { ListChecks, Plus } from 'lucide-react';
import { useCompany } from '../../../company/useCompany';
import { createPath } from '../../../navigation/assessmentPaths';
import { useRememberList } from '../../../navigation/wayBack';
import { assessments, contact, latestResult } from '../../suppliers/columns';
import { SupplierList } from '../../suppliers/SupplierList';
import { OwnQuestionnaires } from './OwnQuestionnaires';
import { QuestionnaireCard } from './QuestionnaireCard';

export default function QuestionnairesPage() {
  usePage('Questionnaires');
  useRememberList('Questionnaires');
  const { canEdit } = useCompany();

  return (
    <Page>
      <PageHeader
        title="Questionnaires"
        description="What you ask, and how far each company has got."
        actions={
          canEdit && (
            <ButtonLink variant="primary" icon={Plus} href={createPath}>
              New Assessment
            </ButtonLink>
          )
        }
      />
      <QuestionnaireCard />
      <OwnQuestionnaires />
      <SectionHeader title="Companies" />
      <SupplierList
        columns={[contact, assessments, latestResult]}
        empty={
          <EmptyState
            icon={ListChecks}
            title="No questionnaires sent yet"
            description="Each company you send one to appears here, with its history."
          >
            {canEdit && <ButtonLink href={createPath}>Send Your First Questionnaire</ButtonLink>}
          </EmptyState>
        }
      />
    </Page>
  );
}
