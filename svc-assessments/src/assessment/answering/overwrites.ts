import type { SeenAnswer } from '@attestry/contracts/assessments';
import type { Trx } from '@attestry/service-kit';
import { refuseClashes, type Clash } from '../../base/clashes';
import { findCopies } from '../../base/document-copies';
import type { AnswerChange } from '../../questionnaires/answers/changes';
import type { AnswerRow } from '../../questionnaires/answers/sheet';
import type { SavedAnswer } from '../revisions/store';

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

export interface Save {
  trx: Trx;
  accountId: string;
  seen?: Record<string, SeenAnswer>;
  /** Without it one's own earlier save never counts, since its reply may simply have been lost. */
  protectOwn?: boolean;
}

const citing = (answer: SeenAnswer, deleted: Set<string>): SeenAnswer => ({
  ...answer,
  evidence: answer.evidence?.filter((id) => !deleted.has(id)),
});

/** A draft goes on citing a deleted document, which nobody is shown and so nobody can have seen. */
async function deletedAmong(trx: Trx, ids: string[]) {
  const copies = await findCopies(trx, ids);
  return new Set(ids.filter((id) => !copies.some((copy) => copy.id === id && !copy.deleted)));
}

/** Refuses a save that would replace something that its sender has not seen. */
export async function refuseOverwrites(save: Save, saved: SavedAnswer[], changes: AnswerChange[]) {
  const { trx, accountId, seen = {}, protectOwn = false } = save;
  const suspects = changes.flatMap((change) => {
    const answer = saved.find(({ questionId }) => questionId === change.questionId);
    const known = seen[change.questionId];
    const isOwn = answer?.updatedBy === accountId;
    if (!answer?.updatedBy || !known || (isOwn && !protectOwn)) return [];

    const [stored, sent] = [partsOf(answer), partsOf(change)];
    const clash: Clash = isOwn ? 'changed_elsewhere' : 'changed_by_colleague';
    const field = `seen.${change.questionId}`;
    return wouldOverwrite(stored, sent, known) ? [{ field, clash, stored, sent, known }] : [];
  });

  const cited = suspects.flatMap(({ stored, known }) => [stored, known]);
  const ids = protectOwn ? cited.flatMap(({ evidence = [] }) => evidence) : [];
  const deleted = ids.length > 0 ? await deletedAmong(trx, ids) : new Set<string>();
  refuseClashes(
    suspects.filter(({ stored, sent, known }) =>
      wouldOverwrite(citing(stored, deleted), sent, citing(known, deleted)),
    ),
  );
}
