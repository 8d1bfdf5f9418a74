import type { AssessmentDetail } from '@attestry/contracts/assessments';
import { api, errorMessage, hasStatus, useInvalidate, useShell } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { documentsTag } from '../../company/cache';
import { assessmentPath } from '../../navigation/assessmentPaths';
import { useIsStillHere, useLeadOn } from '../../navigation/useLeadOn';
import { useRefreshExchange } from '../queries';
import type { AnswerSheet } from './useAnswers';

/** Submitting was stopped on this side, for a reason that the person can read. */
class HeldBack extends Error {}

const idsOf = (files: { id: string }[]) =>
  files
    .map(({ id }) => id)
    .sort()
    .join();

export function useSubmit(
  assessment: AssessmentDetail,
  sheet: AnswerSheet,
  hasUnseenCorrection: () => Promise<boolean>,
) {
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const isStillHere = useIsStillHere();
  const refresh = useRefreshExchange();
  const invalidate = useInvalidate();
  const params = { assessmentId: assessment.id };
  const read = () => api('GET /api/risk-assessments/:assessmentId', { params });

  async function submit(filesShown: { id: string }[]) {
    const outcome = await sheet.flush();
    if (outcome === 'offline' || outcome === 'failed') {
      throw new HeldBack('Your latest answers are not saved yet, so nothing was submitted.');
    }

    // Files go to the buyer for good, so never one that the person has not seen in the list.
    const latest = await read();
    if (latest.status === 'completed') return latest;
    if (idsOf(latest.sharedFiles) !== idsOf(filesShown)) {
      await Promise.all([refresh(latest), invalidate(documentsTag)]);
      throw new HeldBack('The files to be shared have just changed. Check them and submit again.');
    }

    if (await hasUnseenCorrection()) {
      throw new HeldBack('Your library has just changed. Check its newer answer and submit again.');
    }

    try {
      return await api('PATCH /api/risk-assessments/:assessmentId/complete', { params, body: {} });
    } catch (error) {
      // Another tab may have submitted in the same moment, which is what the person wanted.
      const now = hasStatus(error, 409) ? await read() : undefined;
      if (now?.status === 'completed') return now;
      if (now) await refresh(now);
      throw error;
    }
  }

  const { mutate, isPending, error } = useMutation({
    mutationFn: submit,
    onSuccess(completed) {
      const description = `Your answers are available for ${completed.requestor.companyName} to review.`;
      toast({ title: 'Risk Assessment Complete!', description });
      leadOn(`${assessmentPath(completed)}?at=complete`, { replace: true });
      if (isStillHere()) scrollTo(0, 0);
      void refresh(completed);
    },
    onError() {
      const description = 'Failed to submit assessment. Please try again.';
      toast({ title: 'Error', description, variant: 'destructive' });
    },
  });

  const problem = error && (error instanceof HeldBack ? error.message : errorMessage(error));
  return { submit: mutate, isPending, problem };
}
