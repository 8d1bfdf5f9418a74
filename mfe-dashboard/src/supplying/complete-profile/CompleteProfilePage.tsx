// Takes a company that began without a profile through the same steps as the public wizard.
import { companyFields } from '@attestry/contracts/vendors';
import {
  Button,
  Card,
  Heading,
  media,
  Notice,
  Page,
  PageHeader,
  ProgressBar,
  QueryView,
  Row,
  Stack,
  Stepper,
  Text,
  usePage,
  useUrlFilters,
} from '@attestry/ui';
import { Save } from 'lucide-react';
import { useEffect, type ComponentType } from 'react';
import { styled } from 'styled-components';
import { Redirect } from 'wouter';
import { useDocuments } from '../../company/documents';
import { useProfile } from '../../company/profile';
import { useCompany } from '../../company/useCompany';
import { useStepFocus } from '../../forms/useStepFocus';
import { PaneSkeleton } from '../profile/PaneSkeleton';
import { placeIn, type SectionId, type SectionProps } from '../profile/sections';
import { AssessmentSection } from './AssessmentSection';
import { CompanySection } from './CompanySection';
import { DocumentsSection } from './DocumentsSection';
import { useDraft } from './draft';
import { FrameworksSection } from './FrameworksSection';
import { ReviewSection } from './ReviewSection';
import { useSaveProgress } from './useSaveProgress';

const components: Record<SectionId, ComponentType<SectionProps>> = {
  company: CompanySection,
  frameworks: FrameworksSection,
  assessment: AssessmentSection,
  documents: DocumentsSection,
  review: ReviewSection,
};

const Columns = styled.div`
  display: grid;
  grid-template-columns: 264px minmax(0, 1fr);
  align-items: start;
  gap: var(--space-6);

  ${media.tablet} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

function Flow({ vendor, score }: Omit<SectionProps, 'onDone'>) {
  const { filters, setFilters } = useUrlFilters({ section: '', question: '' });
  const { draft } = useDraft();
  const documents = useDocuments();
  const saveProgress = useSaveProgress(score);

  const isScored = score.overallScore !== null;
  const hasDocuments = (documents.data?.total ?? vendor.documents.length) > 0;
  const { steps, current, locked, next, percent } = placeIn(
    {
      company: companyFields.safeParse(vendor).success,
      frameworks: vendor.selectedFrameworks.length > 0,
      assessment: isScored,
      documents: Boolean(draft.passedDocuments) || hasDocuments,
      review: vendor.status !== 'draft',
    },
    filters.section,
  );
  const open = (section: SectionId = current.id) =>
    setFilters({ section, question: '' }, { asStep: section !== current.id });
  const heading = useStepFocus<HTMLHeadingElement>(current.id);
  const Section = components[current.id];

  // Named in the address, or saving a section would move the page on by itself.
  useEffect(() => {
    if (!filters.section) setFilters({ section: current.id });
  }, [filters.section, setFilters, current.id]);

  return (
    <Columns>
      <Card padding={4} as="nav" aria-label="Profile sections">
        <Row justify="space-between">
          <Text strong>Progress</Text>
          <Text tone="secondary">{percent}%</Text>
        </Row>
        <ProgressBar label="Sections done" value={percent} />
        <Stepper folds label="Sections" steps={steps} onSelect={open} />
        <Button icon={Save} busy={saveProgress.isPending} onClick={() => saveProgress.mutate()}>
          Save Progress
        </Button>
      </Card>
      <Stack>
        <Heading ref={heading} tabIndex={-1} size="xl">
          {current.label}
        </Heading>
        {locked && <Notice>{locked.label} opens once the sections before it are saved.</Notice>}
        <Section vendor={vendor} score={score} onDone={() => open(next)} />
      </Stack>
    </Columns>
  );
}

export default function CompleteProfilePage() {
  usePage('Complete Your Profile');
  const { canEdit, dashboardPath } = useCompany();
  const profile = useProfile();
  if (!canEdit) return <Redirect replace to={`${dashboardPath}/profile`} />;

  return (
    <Page>
      <PageHeader
        title="Complete Your Profile"
        description="Five sections. Leave at any time, and come back to where you were."
      />
      <QueryView query={profile} skeleton={<PaneSkeleton cards={[520]} />}>
        {(data) => <Flow {...data} />}
      </QueryView>
    </Page>
  );
}
