import type { LibraryAnswerDetail } from '@attestry/contracts/assessments';
import { api, ConfirmDialog, Notice, useInvalidate, useShell } from '@attestry/ui';
import { useCompany } from '../../company/useCompany';
import { useLeadOn } from '../../navigation/useLeadOn';
import { answerLibraryTag } from './cache';

export function DeleteDialog(props: { answer: LibraryAnswerDetail; onClose: () => void }) {
  const { answer, onClose } = props;
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const { dashboardPath } = useCompany();
  const invalidate = useInvalidate();

  async function remove() {
    const params = { libraryAnswerId: answer.id };
    await api('DELETE /api/answer-library/:libraryAnswerId', { params });
    await invalidate(answerLibraryTag);
    toast({ title: 'Answer Deleted' });
    leadOn(`${dashboardPath}/library`, { replace: true });
  }

  return (
    <ConfirmDialog
      destructive
      title="Delete this answer?"
      description="It is not offered for new requests until you answer the question again. If it is on your trust page, it is taken off. Your score and what you have submitted stay as they are."
      confirmLabel="Delete"
      onConfirm={remove}
      onClose={onClose}
    >
      {answer.holders.length > 0 && (
        <Notice tone="warning">
          The customers who hold it keep it, and you can no longer send them a correction.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
