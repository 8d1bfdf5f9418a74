import { Button, QueryView, useUrlFilters } from '@attestry/ui';
import { ProfileAssessment } from '@attestry/widgets';
import { PaneSkeleton } from '../profile/PaneSkeleton';
import { useProfileQuestionnaire } from '../profile/queries';
import { useDraft } from './draft';
import type { SectionProps } from './sections';
import { useSubmitDomain } from './useSaveProgress';

export function AssessmentSection({ score, onDone }: SectionProps) {
  const { draft, changeDraft } = useDraft();
  const { filters } = useUrlFilters({ question: '' });
  const submitDomain = useSubmitDomain();

  return (
    <QueryView query={useProfileQuestionnaire()} skeleton={<PaneSkeleton cards={[52, 120, 480]} />}>
      {(questionnaire) => (
        <ProfileAssessment
          questionnaire={questionnaire}
          saved={score}
          draft={draft.answers ?? {}}
          startQuestionId={
            questionnaire.domains
              .flatMap(({ questions }) => questions)
              .find(({ id }) => String(id) === filters.question)?.id
          }
          onDraftChange={(answers) => changeDraft({ answers })}
          onSubmitDomain={(body) => submitDomain(body)}
          onComplete={() => changeDraft({ answers: undefined })}
          completeActions={
            <Button variant="primary" onClick={onDone}>
              Continue
            </Button>
          }
        />
      )}
    </QueryView>
  );
}
