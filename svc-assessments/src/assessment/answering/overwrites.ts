import type { SeenAnswer } from '@attestry/contracts/assessments';
import { HttpError } from '@attestry/service-kit';
import type { AnswerChange } from '../../questionnaires/answers/changes';
import type { AnswerRow } from '../../questionnaires/answers/sheet';
import type { SavedAnswer } from '../revisions/store';

const message = 'A colleague has just changed this answer.';
const parts = ['value', 'text', 'comment', 'evidence'] as const;

const partsOf = ({ documentIds, ...rest }: Partial<AnswerRow>): SeenAnswer => ({
  ...rest,
  evidence: documentIds,
});

const comparable = (part: SeenAnswer[keyof SeenAnswer]) =>
  Array.isArray(part) ? part.toSorted().join() : (part ?? '');

function wouldOverwrite(stored: SeenAnswer, sent: SeenAnswer, seen: SeenAnswer) {
  return parts.some(
    (part) =>
      sent[part] !== undefined &&
      seen[part] !== undefined &&
      ![seen, sent].some((known) => comparable(known[part]) === comparable(stored[part])),
  );
}

interface Save {
  changes: AnswerChange[];
  seen: Record<string, SeenAnswer>;
  accountId: string;
}

/**
 * Refuses a save that would replace something of a colleague's that its sender has not seen. A
 * person's own earlier save never counts, since its reply may simply have been lost.
 */
export function refuseOverwrites(saved: SavedAnswer[], { changes, seen, accountId }: Save) {
  const byColleagues = saved.filter(({ updatedBy }) => updatedBy && updatedBy !== accountId);
  const contested = changes.filter((change) => {
    const stored = byColleagues.find(({ questionId }) => questionId === change.questionId);
    const known = seen[change.questionId];
    return stored && known && wouldOverwrite(partsOf(stored), partsOf(change), known);
  });
  if (contested.length === 0) return;

  const fields = Object.fromEntries(
    contested.map(({ questionId }) => [`seen.${questionId}`, message]),
  );
  throw new HttpError(409, 'changed_by_colleague', message, { fields });
}
