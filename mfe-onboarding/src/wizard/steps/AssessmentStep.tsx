import { api, Button, Grid, QueryView, Row, Skeleton, Stack, useApiQuery } from '@attestry/ui';
import { ProfileAssessment, ScaleExplainer } from '@attestry/widgets';
import { ArrowLeft } from 'lucide-react';
import { changeDraft, goTo, useDraft } from '../draft';
import { StepHeader } from './StepHeader';

const skeleton = (
  <Stack>
    <Skeleton height={52} />
    <Grid min={200} gap={2}>
      {Array.from({ length: 6 }, (_, index) => (
        <Skeleton key={index} height={56} />
      ))}
    </Grid>
    <Skeleton height={480} />
  </Stack>
);

function finish() {
  changeDraft({ answers: {} });
  goTo('documents', 'assessmentComplete');
}

export function AssessmentStep({ vendorId }: { vendorId: string }) {
  const answers = useDraft((draft) => draft.answers);
  const params = { vendorId };
  const questionnaire = useApiQuery('GET /api/questionnaires/:questionnaireId', {
    params: { questionnaireId: 'security_profile' },
  });
  // Not cached: coming back to this step must start from the domains submitted since.
  const saved = useApiQuery('GET /api/vendors/:vendorId/assessment', { params }, { gcTime: 0 });

  return (
    <>
      <StepHeader
        title="Security Assessment"
        description="Answer for how things are today. Each domain is saved as you complete it, and you can change any answer later."
      />
      <QueryView query={questionnaire} skeleton={skeleton}>
        {(questions) => (
          <QueryView query={saved} skeleton={skeleton}>
            {(profile) => (
              <ProfileAssessment
                questionnaire={questions}
                saved={profile}
                draft={answers}
                onDraftChange={(changed) => changeDraft({ answers: changed })}
                onSubmitDomain={(body) =>
                  api('POST /api/vendors/:vendorId/assessment', { params, body })
                }
                onComplete={() => goTo('assessment', 'assessmentComplete')}
                completeActions={
                  <Button autoFocus variant="primary" onClick={finish}>
                    Continue
                  </Button>
                }
              />
            )}
          </QueryView>
        )}
      </QueryView>
      <Row justify="space-between">
        <Button variant="ghost" icon={ArrowLeft} onClick={() => goTo('frameworks')}>
          Back to Frameworks
        </Button>
        {questionnaire.data && <ScaleExplainer scale={questionnaire.data.scale} />}
      </Row>
    </>
  );
}
