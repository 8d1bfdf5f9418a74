// The wizard that sends an assessment. Its draft outlasts a reload.
import {
  Button,
  Card,
  ConfirmDialog,
  EmptyState,
  Heading,
  Loading,
  media,
  Page,
  PageHeader,
  Row,
  Skeleton,
  Stepper,
  Text,
  usePage,
  useShell,
} from '@attestry/ui';
import { Building2, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { EditorsOnly } from '../../company/EditorsOnly';
import { useStepFocus } from '../../forms/useStepFocus';
import { listPath } from '../../navigation/assessmentPaths';
import { BackLink } from '../../navigation/BackLink';
import { DetailsStep } from './DetailsStep';
import { useDraft } from './draft';
import { ReviewStep } from './ReviewStep';
import { SearchStep } from './SearchStep';
import { useLinkedQuestionnaire } from './useLinkedQuestionnaire';
import { useLinkedSupplier } from './useLinkedSupplier';

const steps = [
  { id: 'search', label: 'Search Company', Content: SearchStep },
  { id: 'questionnaire', label: 'Questionnaire Details', Content: DetailsStep },
  { id: 'review', label: 'Review and Send', Content: ReviewStep },
] as const;

/** The steps in a row or, where they would not fit in one, their count. */
const Progress = styled.div`
  p {
    display: none;
  }

  ${media.phone} {
    margin-bottom: calc(-1 * var(--space-4));

    p {
      display: block;
    }

    ol {
      display: none;
    }
  }
`;

export default function CreatePage() {
  return (
    <EditorsOnly task="send assessments" back={{ href: listPath, label: 'Risk Assessments' }}>
      <NewAssessment />
    </EditorsOnly>
  );
}

function DiscardButton() {
  const { dropDraft } = useDraft();
  const { navigate } = useShell();
  const [asking, setAsking] = useState(false);

  function discard() {
    dropDraft();
    navigate(listPath);
  }

  return (
    <>
      <Button variant="ghost" size="sm" icon={Trash2} onClick={() => setAsking(true)}>
        Discard
      </Button>
      <ConfirmDialog
        open={asking}
        destructive
        title="Discard this draft?"
        description="What you typed is dropped. Invitations that have already gone out stay."
        confirmLabel="Discard"
        cancelLabel="Keep It"
        onConfirm={discard}
        onClose={() => setAsking(false)}
      />
    </>
  );
}

function NewAssessment() {
  usePage('New Assessment');
  const { draft } = useDraft();
  const link = useLinkedSupplier();
  useLinkedQuestionnaire();
  const heading = useStepFocus<HTMLHeadingElement>(draft.step);
  const current = steps.findIndex(({ id }) => id === draft.step);
  const { label, Content } = steps[current] ?? steps[0];

  return (
    <Page width="narrow">
      <BackLink href={listPath}>Risk Assessments</BackLink>
      <PageHeader
        title="New Assessment"
        description="Ask a supplier to answer our security questionnaire, or one of your own."
      />
      <Progress>
        <Text size="sm" tone="muted" strong>
          Step {current + 1} of {steps.length}
        </Text>
        <Stepper
          horizontal
          label="Steps"
          steps={steps.map((step, index) => ({
            ...step,
            state: index < current ? 'completed' : index === current ? 'current' : 'locked',
          }))}
        />
      </Progress>
      <Card gap={5}>
        {!link ? (
          <>
            <Row justify="space-between" wrap={false}>
              <Heading ref={heading} tabIndex={-1}>
                {label}
              </Heading>
              {draft.details.contacts.length > 0 && <DiscardButton />}
            </Row>
            <Content />
          </>
        ) : link.problem ? (
          <EmptyState icon={Building2} title="Choose a company" description={link.problem}>
            {link.retry && <Button onClick={link.retry}>Retry</Button>}
            <Button variant="primary" onClick={link.dismiss}>
              Search Instead
            </Button>
          </EmptyState>
        ) : (
          <Loading>
            <Skeleton height={280} />
          </Loading>
        )}
      </Card>
    </Page>
  );
}
