import type { Question, Questionnaire, QuestionnaireDomain } from '@attestry/contracts/assessments';

export interface QuestionPosition {
  domain: QuestionnaireDomain;
  question: Question;
  /** "Encryption · Question 2 of 4" */
  label: string;
  isLastInDomain: boolean;
}

/** Every question in order, so that Previous and Next are steps along one array. */
export const questionPositions = ({ domains }: Questionnaire): QuestionPosition[] =>
  domains.flatMap((domain) =>
    domain.questions.map((question, index, { length }) => ({
      domain,
      question,
      label: `${domain.name} · Question ${index + 1} of ${length}`,
      isLastInDomain: index === length - 1,
    })),
  );
