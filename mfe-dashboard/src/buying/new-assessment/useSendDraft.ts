import { errorMessage, plural, useShell } from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useRefreshExchange } from '../../assessments/queries';
import { useCompany } from '../../company/useCompany';
import { listPath } from '../../navigation/assessmentPaths';
import { useLeadOn } from '../../navigation/useLeadOn';
import { useDraft, type Attempt } from './draft';
import { createOnce, inviteOnce, requestFor } from './sending';

/** Goes through the contacts in order, stops at a failure, and resumes there. */
export function useSendDraft() {
  const { draft, changeDraft, dropDraft } = useDraft();
  const company = useCompany();
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const refresh = useRefreshExchange();
  const { contacts } = draft.details;

  return useMutation({
    async mutationFn(goal: 'send' | 'save') {
      for (const contact of contacts) {
        const earlier = draft.attempts[contact.key];
        if (earlier?.sent) continue;

        const remember = (attempt: Attempt) =>
          changeDraft(({ attempts }) => ({ attempts: { ...attempts, [contact.key]: attempt } }));
        const made = await createOnce(earlier, requestFor(draft, contact, company.id), remember);
        if (goal === 'send') await inviteOnce(made, remember);
      }
    },
    onSuccess(_, goal) {
      toast(
        goal === 'send'
          ? {
              title: 'Assessment sent successfully',
              description: `${plural(contacts.length, 'contact')} invited at ${draft.details.companyName}.`,
            }
          : { title: 'Assessment Created', description: 'Press Send when you are ready.' },
      );
      dropDraft();
      leadOn(listPath);
    },
    onError(error, goal) {
      const words =
        goal === 'send'
          ? { title: 'Error', description: 'Failed to create and send assessment' }
          : {
              title: 'Create Failed',
              description: errorMessage(error, 'Failed to create assessment'),
            };
      toast({ ...words, variant: 'destructive' });
    },
    onSettled: () => void refresh(),
  });
}
