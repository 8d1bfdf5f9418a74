import { conclusionId } from '@attestry/contracts/assessments';
import { evidenceScoreAt, type EvidenceSteps } from '@attestry/contracts/catalog';

/** A bare conclusion has no answers that a document could back, so it has no such score, not 0. */
export const backedScoreOf = (
  { questionnaireId, finalScore }: { questionnaireId: string; finalScore: number | null },
  steps: EvidenceSteps,
  now: Date,
) => (questionnaireId === conclusionId ? null : evidenceScoreAt(finalScore, steps, now));
