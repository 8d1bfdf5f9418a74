import type { EditableQuestionnaire } from '@attestry/contracts/assessments';
import {
  api,
  apiQuery,
  errorMessage,
  upload,
  useInvalidate,
  useShell,
  type ApiInput,
} from '@attestry/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useCompany } from '../../company/useCompany';
import { useRetryKey } from '../../forms/useRetryKey';
import { useLeadOn } from '../../navigation/useLeadOn';
import { questionnairesTag } from './cache';

export const useQuestionnairesPath = () => `${useCompany().dashboardPath}/questionnaires`;

export const draftQuery = (questionnaireId: string) =>
  apiQuery('GET /api/questionnaires/:questionnaireId/draft', { params: { questionnaireId } });

/** Shows a write's reply, and refreshes the lists. */
export function useShowQuestionnaire() {
  const client = useQueryClient();
  const invalidate = useInvalidate();
  return (own: EditableQuestionnaire) => {
    client.setQueryData(draftQuery(own.id).queryKey, own);
    void invalidate(questionnairesTag);
  };
}

/** Begins a questionnaire and opens it in the editor. */
export function useBegin() {
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const path = useQuestionnairesPath();
  const show = useShowQuestionnaire();
  const once = useRetryKey();

  return async (body: ApiInput<'POST /api/questionnaires'>['body'], file?: File) => {
    const own = await once(body, (idempotencyKey) =>
      api('POST /api/questionnaires', { body, idempotencyKey }),
    );
    if (file) {
      const input = { params: { questionnaireId: own.id }, body: {}, file };
      // The draft exists by now, and is of use without its file.
      await upload('POST /api/questionnaires/:questionnaireId/original', input).catch(
        (error: unknown) =>
          toast({
            title: 'File Not Kept',
            description: errorMessage(error),
            variant: 'destructive',
          }),
      );
    }
    show(own);
    leadOn(`${path}/${own.id}`);
  };
}
