import type { AssessmentDetail, Questionnaire } from '@attestry/contracts/assessments';
import { questionsOf } from '../questionnaires/catalog';
import { controlsInPlace, maturity, scoredAnswers, type AnswerSheet } from './measures';
import { bandOf, controlsGrades, controlsRisk } from './scales';

export type AssessmentScore = Pick<
  AssessmentDetail,
  'finalScore' | 'overallGrade' | 'riskLevel' | 'maturityScore' | 'domainScores'
>;

export function scoreAssessment(questionnaire: Questionnaire, sheet: AnswerSheet): AssessmentScore {
  const values = scoredAnswers(questionsOf(questionnaire), sheet);
  const finalScore = controlsInPlace(values);
  return {
    finalScore,
    overallGrade: finalScore === null ? null : bandOf(controlsGrades, finalScore),
    riskLevel: finalScore === null ? null : bandOf(controlsRisk, finalScore),
    maturityScore: maturity(values),
    domainScores: questionnaire.domains.map(({ id, name, questions }) => {
      const inDomain = scoredAnswers(questions, sheet);
      return { id, name, finalScore: controlsInPlace(inDomain), maturityScore: maturity(inDomain) };
    }),
  };
}
