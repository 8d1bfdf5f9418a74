import type { Question, QuestionnaireDomain } from '@attestry/contracts/assessments';
import type { DocumentCategory } from '@attestry/contracts/catalog';

/** Stored answers name these questions, so a change of meaning needs a new questionnaire version. */
export interface StandardDomain extends QuestionnaireDomain {
  questions: (Question & { evidenceTypes: DocumentCategory[] })[];
}
