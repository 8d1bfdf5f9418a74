import { Button, LeaveGuard, media, plural, Stack } from '@attestry/ui';
import { countAnswered, isAnswered, isSettled, questionPositions } from '@attestry/widgets';
import { ArrowRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { useReview } from '../review/queries';
import { StepButtons } from '../steps/StepButtons';
import type { AssessmentViewProps } from '../viewProps';
import { WorkbookCard } from '../workbook/WorkbookCard';
import { DocumentsStep } from './DocumentsStep';
import { Overview } from './Overview';
import { PrefillCard } from './PrefillCard';
import { AllQuestions, OneQuestion } from './Questions';
import { Review } from './Review';
import { SaveStatus, SaveTrouble } from './SaveStatus';
import { sectionsOf } from './sections';
import { SidePanel } from './SidePanel';
import { useAnswers } from './useAnswers';
import { usePlace } from './usePlace';
import { usePrefill } from './usePrefill';

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 272px;
  align-items: start;
  gap: var(--space-6);

  ${media.tablet} {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: var(--space-4);

    /* Clear of the side panel, which sticks above them here. */
    :is(h2, h3, input, textarea, button, [id^='question-']) {
      scroll-margin-top: 172px;
    }
  }
`;

interface AnsweringProps extends AssessmentViewProps {
  /** It was started on this page, whose overview it now replaces. */
  isFromOverview: boolean;
}

/** A started assessment: each step, beside the side panel. */
export function Answering({ assessment, questionnaire: whole, isFromOverview }: AnsweringProps) {
  const sheet = useAnswers(assessment, whole);
  const questionnaire = { ...whole, domains: sheet.asked };
  const positions = questionPositions(questionnaire);
  const questions = positions.map(({ question }) => question);
  const whereabouts = usePlace(positions, sheet.answers, assessment.revision > 1);
  const toRevisit = useReview(assessment).data?.revisions.at(-1)?.returned?.questionIds ?? [];
  const { place, goTo, wholePage } = whereabouts;
  const answered = countAnswered(questions, sheet.answers);
  // As on the server, an optional question counts once it is answered.
  const total = questions.filter(
    (one) => !one.optional || isAnswered(sheet.answers[one.id]),
  ).length;
  const firstOpen = questions.find(
    (one) => answered === 0 || !isSettled(one, sheet.answers[one.id]) || toRevisit.includes(one.id),
  );
  const { matches } = usePrefill(assessment);
  const hasMatches = matches.some(
    ({ questionId }) =>
      questions.some(({ id }) => id === questionId) && !isAnswered(sheet.answers[questionId]),
  );
  const afterOverview = firstOpen ?? (assessment.revision > 1 ? questions[0] : undefined);

  // The button that was pressed leaves with its step, so the next step's heading takes the focus.
  const content = useRef<HTMLDivElement>(null);
  const step = typeof place === 'number' ? 'questions' : place;
  const shownStep = useRef(isFromOverview ? 'overview' : step);
  useEffect(() => {
    const heading = content.current?.querySelector('h2');
    if (heading && shownStep.current !== step && !(wholePage && step === 'questions')) {
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    shownStep.current = step;
  }, [step, wholePage]);

  const Questions = wholePage ? AllQuestions : OneQuestion;
  return (
    <Columns>
      <Stack ref={content}>
        <SaveTrouble sheet={sheet} questionIds={questions.map(({ id }) => id)} goTo={goTo} />
        <LeaveGuard
          when={sheet.unsavedCount > 0}
          lostWith="page"
          save={sheet.saveEverything}
          description={`Your changes to ${plural(sheet.unsavedCount, 'question')} are not saved. They are lost if you log out or close this tab before they are.`}
        />
        {place === 'overview' && (
          <Overview assessment={assessment} questionnaire={whole} hasMatches={hasMatches}>
            <StepButtons assessment={assessment} />
            <Button
              variant={hasMatches ? 'secondary' : 'primary'}
              iconAfter={ArrowRight}
              onClick={() => goTo(afterOverview?.id ?? 'documents')}
            >
              {answered === 0 ? 'Begin' : 'Continue'}
            </Button>
          </Overview>
        )}
        {place === 'overview' && (
          <PrefillCard assessment={assessment} questionnaire={whole} answers={sheet.answers} />
        )}
        {place === 'overview' && <WorkbookCard assessment={assessment} />}
        {typeof place === 'number' && (
          <Questions questionId={place} {...{ assessment, questionnaire, whole, sheet, goTo }} />
        )}
        {place === 'documents' && (
          <DocumentsStep
            assessment={assessment}
            onBack={() => goTo(questions.at(-1)?.id ?? 'overview')}
            onContinue={() => goTo('review')}
          />
        )}
        {place === 'review' && <Review {...{ assessment, questionnaire, sheet, goTo }} />}
      </Stack>
      <SidePanel
        answered={answered}
        total={total}
        sections={sectionsOf(questionnaire, sheet.answers, whereabouts)}
        whereabouts={whereabouts}
        saveStatus={<SaveStatus sheet={sheet} />}
      />
    </Columns>
  );
}
