import type { AssessmentDetail } from '@attestry/contracts/assessments';
import { useApiQuery } from '@attestry/ui';
import { useSearchParams } from 'wouter';
import { lastSubmitted, useReview } from './queries';

export const useComparisons = (assessmentId: string, revision: number) =>
  useApiQuery(
    'GET /api/risk-assessments/:assessmentId/changes',
    { params: { assessmentId }, query: { revision } },
    { enabled: revision > 0 },
  );

/** The review, with the submitted revision that the address names: by default the last. */
export function useSubmission(assessment: AssessmentDetail) {
  const last = lastSubmitted(assessment);
  const named = Number(useSearchParams()[0].get('revision'));
  const revision = Number.isInteger(named) && named >= 1 && named < last ? named : last;
  const isCurrent = revision === assessment.revision;

  const review = useReview(assessment);
  const earlier = useApiQuery(
    'GET /api/risk-assessments/:assessmentId/submission',
    { params: { assessmentId: assessment.id }, query: { revision } },
    { enabled: last > 0 && !isCurrent },
  );
  const submission = isCurrent ? assessment : earlier.data;
  // Changes decide the order of the answers, which must not shift under the reader.
  const { isFetched } = useComparisons(assessment.id, revision);

  return {
    data: isFetched ? review.data && submission && { review: review.data, submission } : undefined,
    error: review.error ?? earlier.error,
    isFetching: review.isFetching || earlier.isFetching,
    refetch: () => (review.error ? review : earlier).refetch(),
  };
}
