import type { AssessmentDetail } from '@attestry/contracts/assessments';
import { useInvalidate, useShell } from '@attestry/ui';
import { useRefreshExchange } from '../../assessments/queries';
import { assessmentPath } from '../../navigation/assessmentPaths';
import { useLeadOn } from '../../navigation/useLeadOn';
import { questionnairesTag } from '../questionnaires/cache';
import { registerTag } from '../suppliers/cache';

/** Opens a review that has just been recorded. */
export function useRecorded() {
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const [refresh, invalidate] = [useRefreshExchange(), useInvalidate()];

  return (assessment: AssessmentDetail) => {
    void refresh(assessment);
    void invalidate(registerTag, questionnairesTag);
    toast({ title: 'Review Recorded' });
    leadOn(assessmentPath(assessment), { replace: true });
  };
}
