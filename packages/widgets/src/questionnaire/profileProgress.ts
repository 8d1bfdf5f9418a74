import type {
  Questionnaire,
  QuestionnaireDomain,
  SelfAssessment,
} from '@attestry/contracts/assessments';
import { fromSavedAnswers, isAnswered, isSameAnswer, type DraftAnswers } from './answers';

export type SavedProfile = Pick<
  SelfAssessment,
  'answers' | 'assessments' | 'overallScore' | 'letterGrade'
>;

/** Where a profile stands, given what the server holds and what has been changed since. */
export function profileProgress(
  { domains }: Questionnaire,
  saved: SavedProfile | undefined,
  draft: DraftAnswers,
) {
  const savedAnswers = fromSavedAnswers(saved?.answers ?? []);
  const answers = { ...savedAnswers, ...draft };

  const scoreOf = (domain: QuestionnaireDomain) =>
    saved?.assessments.find(({ id }) => id === domain.id)?.domainScore;

  const isComplete = (domain: QuestionnaireDomain) =>
    scoreOf(domain) !== undefined &&
    domain.questions.every(({ id }) => isSameAnswer(answers[id], savedAnswers[id]));

  /** The first open question or, if all are answered but not submitted, the one that submits. */
  function resumeIn(domain: QuestionnaireDomain) {
    const { questions } = domain;
    if (isComplete(domain)) return questions[0]?.id;
    return (questions.find(({ id }) => !isAnswered(answers[id])) ?? questions.at(-1))?.id;
  }

  return { answers, scoreOf, resumeIn, unfinished: domains.filter((each) => !isComplete(each)) };
}
