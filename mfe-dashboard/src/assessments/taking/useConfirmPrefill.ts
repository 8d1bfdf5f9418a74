import {
  askedDomains,
  inWords,
  type AssessmentDetail,
  type PrefillChoices,
  type Questionnaire,
} from '@attestry/contracts/assessments';
import { api, hasStatus, useShell, useUrlFilters } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useIsStillHere } from '../../navigation/useLeadOn';
import { useRefreshExchange } from '../queries';

function firstOpen({ answers }: AssessmentDetail, { domains }: Questionnaire) {
  const byId = new Map(answers.map((answer) => [answer.questionId, answer]));
  return askedDomains(domains, (id) => inWords(byId.get(id)))
    .flatMap(({ questions }) => questions)
    .find(
      ({ id, kind }) =>
        !inWords(byId.get(id)) && !(kind === 'file' && byId.get(id)?.evidence.length),
    );
}

/** Starts the assessment if need be, fills it, and goes on to whatever is left. */
export function useConfirmPrefill(assessment: AssessmentDetail, questionnaire: Questionnaire) {
  const { toast } = useShell();
  const { setFilters } = useUrlFilters({ at: '' });
  const isStillHere = useIsStillHere();
  const refresh = useRefreshExchange();
  const params = { assessmentId: assessment.id };

  return useMutation({
    async mutationFn(body: PrefillChoices) {
      if (assessment.status === 'invited') {
        await api('PATCH /api/risk-assessments/:assessmentId/start', { params });
      }
      return api('POST /api/risk-assessments/:assessmentId/prefill', { params, body });
    },
    onSuccess(filled) {
      toast({ title: 'Answers Confirmed', description: 'Nothing is sent until you submit.' });
      void refresh(filled);
      if (!isStillHere()) return;
      setFilters({ at: String(firstOpen(filled, questionnaire)?.id ?? 'review') });
      scrollTo(0, 0);
    },
    onError(error) {
      if (hasStatus(error, 409)) void refresh();
    },
  });
}
