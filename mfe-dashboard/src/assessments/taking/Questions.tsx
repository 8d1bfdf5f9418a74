import type { Question, Questionnaire, QuestionnaireDomain } from '@attestry/contracts/assessments';
import { Actions, Button, Card, useShell } from '@attestry/ui';
import { countAnswered, QuestionList, questionPositions, QuestionStep } from '@attestry/widgets';
import { ArrowRight } from 'lucide-react';
import { useEffect } from 'react';
import type { AssessmentViewProps } from '../viewProps';
import { AnswerLibraryOffers } from './AnswerLibraryOffers';
import { Evidence } from './Evidence';
import { ReturnedAnswer } from './Returned';
import type { AnswerSheet } from './useAnswers';
import type { Place } from './usePlace';

export interface StepProps extends AssessmentViewProps {
  sheet: AnswerSheet;
  goTo: (place: Place) => void;
}

interface QuestionsProps extends StepProps {
  questionId: number;
  /** With the questions that are not asked, too. */
  whole: Questionnaire;
}

function Extras({ assessment, whole, sheet, question }: QuestionsProps & { question: Question }) {
  return (
    <>
      <Evidence {...{ assessment, question, sheet }} />
      {assessment.revision > 1 && (
        <ReturnedAnswer assessment={assessment} questionnaire={whole} questionId={question.id} />
      )}
      <AnswerLibraryOffers {...{ assessment, question, sheet }} />
    </>
  );
}

export function OneQuestion(props: QuestionsProps) {
  const { questionnaire, sheet, goTo, questionId } = props;
  const { toast } = useShell();
  const positions = questionPositions(questionnaire);
  const index = positions.findIndex(({ question }) => question.id === questionId);
  const position = positions[index];
  if (!position) return null;
  const { domain, question, label, isLastInDomain } = position;

  async function announceSaved({ name, questions }: QuestionnaireDomain) {
    const outcome = await sheet.flush();
    if (outcome === 'saved' && countAnswered(questions, sheet.answers) === questions.length) {
      toast({ title: 'Domain Assessment Complete!', description: `${name} assessment saved` });
    } else if (outcome === 'failed') {
      const description = 'Failed to submit assessment. Please try again.';
      toast({ title: 'Error', description, variant: 'destructive' });
    }
  }

  function next() {
    if (isLastInDomain) void announceSaved(domain);
    goTo(positions[index + 1]?.question.id ?? 'documents');
  }

  return (
    <Card>
      <QuestionStep
        headingAs="h2"
        eyebrow={label}
        question={question}
        options={questionnaire.options}
        answer={sheet.answers[question.id]}
        onChange={(answer) => sheet.setAnswer(question.id, answer)}
        evidence={<Extras {...props} question={question} />}
        onPrevious={() => goTo(positions[index - 1]?.question.id ?? 'overview')}
        onNext={next}
        needsAttention={question.id in sheet.refused}
      />
    </Card>
  );
}

export function AllQuestions(props: QuestionsProps) {
  const { questionnaire, sheet, goTo, questionId } = props;

  useEffect(() => showQuestion(questionId), [questionId]);

  return (
    <>
      <QuestionList
        questionnaire={questionnaire}
        answers={sheet.answers}
        onChange={({ id }, answer) => sheet.setAnswer(id, answer)}
        evidence={(question) => <Extras {...props} question={question} />}
      />
      <Actions>
        <Button variant="primary" iconAfter={ArrowRight} onClick={() => goTo('documents')}>
          Continue to Documents
        </Button>
      </Actions>
    </>
  );
}

/** In whole-page mode, brings a question into view. Otherwise it does nothing. */
export function showQuestion(questionId: number) {
  const card = document.getElementById(`question-${questionId}`);
  card?.querySelector('h3')?.focus({ preventScroll: true });
  card?.scrollIntoView();
}
