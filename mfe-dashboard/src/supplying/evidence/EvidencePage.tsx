// Ties each answer of the profile to a document, since only a backed answer counts in the evidence-
// backed score.
import type { SelfAssessment } from '@attestry/contracts/assessments';
import {
  ButtonLink,
  Card,
  formatDate,
  Notice,
  Page,
  PageHeader,
  QueryView,
  Stack,
  usePage,
} from '@attestry/ui';
import { ClaimAndProof } from '@attestry/widgets';
import { CalendarClock } from 'lucide-react';
import { useDocumentsAhead } from '../../company/documents';
import { useProfileQuestionnaire, useSelfAssessment } from '../../company/profile';
import { useCompany } from '../../company/useCompany';
import { PaneSkeleton } from '../profile/PaneSkeleton';
import { sectionPath } from '../profile/sections';
import { BackedAnswers } from './BackedAnswers';
import { answeredQuestions } from './citations';
import { CitedDocuments } from './CitedDocuments';

function Scores({ score }: { score: SelfAssessment }) {
  const { canEdit, dashboardPath } = useCompany();
  const { overallScore, evidenceScore, nextEvidenceFall: fall } = score;

  if (overallScore === null) {
    const answer = (
      <ButtonLink size="sm" variant="primary" href={sectionPath(dashboardPath, 'assessment')}>
        Answer Questions
      </ButtonLink>
    );
    return (
      <Notice tone="brand" action={canEdit && answer}>
        Both scores appear once you have answered all six domains.
      </Notice>
    );
  }

  return (
    <Card as="section" aria-label="Your scores">
      <ClaimAndProof claimed={overallScore} backed={evidenceScore} />
      {fall && (
        <Notice icon={CalendarClock}>
          After {formatDate(fall.after)} it falls to {fall.score}%, unless you cite a newer
          document.
        </Notice>
      )}
    </Card>
  );
}

export default function EvidencePage() {
  usePage('Evidence');
  const questionnaire = useProfileQuestionnaire();
  useDocumentsAhead();
  const skeleton = <PaneSkeleton cards={[160, 280, 360]} />;

  return (
    <Page>
      <PageHeader
        title="Evidence"
        description="Put a document behind each answer of your profile, so that buyers can tell a claim from a proof."
      />
      <QueryView query={useSelfAssessment()} skeleton={skeleton}>
        {(score) => (
          <QueryView query={questionnaire} skeleton={skeleton}>
            {(asked) => {
              const questions = answeredQuestions(asked, score.answers);
              return (
                <Stack gap={4}>
                  <Scores score={score} />
                  <CitedDocuments questions={questions} />
                  {questions.length > 0 && <BackedAnswers questions={questions} />}
                </Stack>
              );
            }}
          </QueryView>
        )}
      </QueryView>
    </Page>
  );
}
