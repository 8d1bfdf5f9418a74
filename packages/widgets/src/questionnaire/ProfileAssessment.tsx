import type { Questionnaire, QuestionnaireDomain } from '@attestry/contracts/assessments';
import {
  Card,
  Heading,
  ProgressBar,
  ProgressRing,
  Row,
  ScoreRing,
  Stack,
  Text,
  useShell,
} from '@attestry/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { countAnswered, toSubmission, type DraftAnswers } from './answers';
import { DomainTiles, type DomainTile } from './DomainTiles';
import { questionPositions } from './positions';
import { profileProgress, type SavedProfile } from './profileProgress';
import { QuestionStep } from './QuestionStep';

const Grow = styled(Stack)`
  flex: 1;
`;

const Result = styled(Card)`
  align-items: center;
  text-align: center;
`;

export interface DomainSubmission {
  domain: string;
  responses: Record<string, string>;
  comments: Record<string, string>;
}

interface ProfileAssessmentProps {
  questionnaire: Questionnaire;
  /** The reply of `GET /api/vendors/:vendorId/assessment`; undefined for a new company. */
  saved: SavedProfile | undefined;
  /** Answers given here, over the saved ones. Keep it in session storage to survive a reload. */
  draft: DraftAnswers;
  onDraftChange: (draft: DraftAnswers) => void;
  /** Give it the body of `POST /api/vendors/:vendorId/assessment`, and return the reply. */
  onSubmitDomain: (
    body: DomainSubmission,
  ) => Promise<{ assessment: { domainScore: number }; profile: SavedProfile }>;
  /** Runs when the last domain has been submitted. */
  onComplete?: (profile: SavedProfile) => void;
  /** Shown with the result once every domain is in: a Continue button, say. */
  completeActions?: ReactNode;
  /** Opens at this question, as a recommendation's link does. */
  startQuestionId?: number;
}

/** The 24-question profile assessment, submitted a domain at a time. Its headings are `h2`. */
export function ProfileAssessment(props: ProfileAssessmentProps) {
  const { questionnaire, draft, onDraftChange, onSubmitDomain, onComplete } = props;
  const { domains, options } = questionnaire;
  const { toast } = useShell();
  const [latest, setLatest] = useState<SavedProfile>();
  const [busy, setBusy] = useState(false);
  const saved = latest ?? props.saved;
  const { answers, scoreOf, resumeIn, unfinished } = profileProgress(questionnaire, saved, draft);
  const [questionId, setQuestionId] = useState(
    props.startQuestionId ?? (unfinished[0] && resumeIn(unfinished[0])),
  );

  const positions = questionPositions(questionnaire);
  const index = positions.findIndex(({ question }) => question.id === questionId);
  const position = positions[index];
  const goTo = (to: number) => setQuestionId(positions[to]?.question.id);
  const answered = countAnswered(
    domains.flatMap(({ questions }) => questions),
    answers,
  );

  /** The next in order that is still open, else any that is, else none. */
  function domainAfter(domain: QuestionnaireDomain) {
    const others = unfinished.filter((each) => each !== domain);
    return others.find((each) => domains.indexOf(each) > domains.indexOf(domain)) ?? others[0];
  }

  async function submit(domain: QuestionnaireDomain) {
    if (countAnswered(domain.questions, answers) < domain.questions.length) {
      return setQuestionId(resumeIn(domain));
    }
    setBusy(true);
    try {
      const body = { domain: domain.name, ...toSubmission(domain.questions, answers) };
      const { assessment, profile } = await onSubmitDomain(body);
      setLatest(profile);
      toast({
        title: 'Domain Assessment Complete!',
        description: `${domain.name}: ${assessment.domainScore}%`,
      });
      const next = domainAfter(domain);
      setQuestionId(next && resumeIn(next));
      if (!next) onComplete?.(profile);
    } catch {
      const description = 'Failed to submit assessment. Please try again.';
      toast({ title: 'Error', description, variant: 'destructive' });
    } finally {
      setBusy(false);
    }
  }

  function tileOf(domain: QuestionnaireDomain): DomainTile {
    const { id, name, questions } = domain;
    if (!unfinished.includes(domain))
      return { id, name, state: 'complete', score: scoreOf(domain) };
    const isStarted = domain === position?.domain || countAnswered(questions, answers) > 0;
    return { id, name, state: isStarted ? 'in-progress' : 'pending' };
  }

  return (
    <Stack gap={4}>
      <Row gap={4} wrap={false}>
        <Grow gap={2}>
          <Row justify="space-between">
            <Text strong>Overall progress</Text>
            <Text size="sm" tone="muted">
              {answered} of {positions.length} answered
            </Text>
          </Row>
          <ProgressBar label="Questions answered" value={answered} max={positions.length} />
        </Grow>
        <ProgressRing
          label="Answered"
          percent={Math.round((answered / positions.length) * 100)}
          size={52}
        />
      </Row>

      <DomainTiles
        tiles={domains.map(tileOf)}
        currentId={position?.domain.id}
        disabled={busy}
        onSelect={(id) => {
          const domain = domains.find((each) => each.id === id);
          if (domain) setQuestionId(resumeIn(domain));
        }}
      />

      {position ? (
        <Card>
          <QuestionStep
            headingAs="h2"
            eyebrow={position.label}
            question={position.question}
            options={options}
            answer={answers[position.question.id]}
            onChange={(answer) => onDraftChange({ ...draft, [position.question.id]: answer })}
            onPrevious={index > 0 ? () => goTo(index - 1) : undefined}
            onNext={() =>
              position.isLastInDomain ? void submit(position.domain) : goTo(index + 1)
            }
            nextLabel={position.isLastInDomain ? 'Complete Domain' : 'Next'}
            nextIsFinal={position.isLastInDomain && !domainAfter(position.domain)}
            busy={busy}
          />
        </Card>
      ) : (
        <Result padding={10}>
          <ScoreRing score={saved?.overallScore ?? null} grade={saved?.letterGrade ?? null} />
          <Stack gap={1} role="status">
            <Heading size="xl">Assessment Complete!</Heading>
            <Text tone="secondary">All security domains have been evaluated.</Text>
            <Text size="sm" tone="muted">
              This is your self-assessed maturity score. Choose a domain above to change an answer.
            </Text>
          </Stack>
          {props.completeActions}
        </Result>
      )}
    </Stack>
  );
}
