import { riskInWords } from '@attestry/contracts/assessments';
import {
  Button,
  Card,
  EvidenceBadge,
  formatDate,
  GradeBadge,
  Heading,
  media,
  plural,
  Row,
  ScoreBars,
  ScoreRing,
  Stack,
  Text,
} from '@attestry/ui';
import { ClaimAndProof, ScaleExplainer } from '@attestry/widgets';
import { useState } from 'react';
import { styled } from 'styled-components';
import type { AssessmentViewProps } from '../viewProps';

const Halves = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  gap: var(--space-6) var(--space-10);

  ${media.tablet} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

// On a phone the grade and the risk stand alone, so that the first answer to judge is in view.
const Brief = styled(Row)`
  ${media.phone} {
    row-gap: var(--space-1);

    > :nth-child(n + 3) {
      display: none;
    }
  }
`;

interface ResultProps extends AssessmentViewProps {
  acceptedScore?: number | null;
  /** It opens as one line, so that the answers come first. */
  isBrief?: boolean;
}

export function Result({ assessment, questionnaire, acceptedScore, isBrief }: ResultProps) {
  const [isUnfolded, setUnfolded] = useState(false);
  const { finalScore, overallGrade, riskLevel, maturityScore, completedAt, answers } = assessment;
  const { scale, options } = questionnaire;
  const isWeighted = questionnaire.domains.some(({ questions }) =>
    questions.some(({ weight }) => weight > 1),
  );
  const hasTurned = questionnaire.domains.some(({ questions }) =>
    questions.some(({ preferred }) => preferred === 'No'),
  );
  const hasOptions = questionnaire.domains.some(({ questions }) =>
    questions.some(({ options }) => options.some(({ points }) => points > 0)),
  );
  const flaggedCount = answers.filter(({ flagged }) => flagged).length;
  const scored = answers.filter(({ points }) => points !== null);
  const inPlace = scored.filter(({ tone }) => tone === 'positive');
  const withEvidence = inPlace.filter(({ backing }) => backing === 'backed');
  const risk = riskLevel ? riskInWords(riskLevel, assessment.failedMustPass.length) : 'Not scored';
  const controls = `${inPlace.length} of ${scored.length} controls in place${inPlace.length > 0 ? `, ${withEvidence.length} with evidence` : ''}`;

  if (questionnaire.domains.length === 0) {
    return (
      <Card as="section" aria-label="Result">
        <Row gap={5}>
          <ScoreRing score={finalScore} grade={overallGrade} size={104} />
          <Stack gap={1}>
            <Text size="xl" strong>
              {risk}
            </Text>
            <Text tone="secondary">
              A conclusion without answers{completedAt && `, of ${formatDate(completedAt)}`}
            </Text>
          </Stack>
        </Row>
      </Card>
    );
  }

  const scores = (
    <Halves>
      <Stack gap={4}>
        <Heading>{scale.name}</Heading>
        <Row gap={5}>
          <ScoreRing score={finalScore} grade={overallGrade} size={104} />
          <Stack gap={1}>
            <Text size="xl" strong>
              {risk}
            </Text>
            <Text tone="secondary">{controls}</Text>
            {flaggedCount > 0 && (
              <Text tone="danger">{plural(flaggedCount, 'answer')} flagged</Text>
            )}
            <Text size="sm" tone="muted">
              {assessment.recorded
                ? 'Reviewed'
                : isWeighted
                  ? 'Weighted, and self-assessed'
                  : 'Self-assessed'}
              {completedAt && ` on ${formatDate(completedAt)}`}
            </Text>
            <Text as="div" size="sm">
              <ScaleExplainer scale={scale} />
            </Text>
          </Stack>
        </Row>
        <ClaimAndProof
          claimed={finalScore}
          backed={assessment.evidenceScore}
          accepted={acceptedScore}
        />
        {maturityScore !== null && (
          <Text size="sm" tone="secondary">
            <strong>Maturity: {maturityScore}%.</strong> Unlike the grade, it credits partial
            controls: it is the {isWeighted && 'weighted '}mean of the answers&rsquo; points (
            {options.map(({ label, points }) => `${label} ${points}`).join(', ')}
            {hasTurned && ', and the other way round where No is the good answer'}).
            {hasOptions && ' An option from a list earns its own points in both.'}
          </Text>
        )}
      </Stack>
      <Stack gap={4}>
        <Heading>By domain</Heading>
        <ScoreBars
          scores={assessment.domainScores.map(({ name, finalScore: score }) => ({
            label: name,
            score,
          }))}
        />
      </Stack>
    </Halves>
  );

  return (
    <Card as="section" aria-label="Result" padding={isBrief ? 4 : undefined}>
      {isBrief && (
        <Row justify="space-between" wrap={false}>
          <Brief gap={3}>
            <GradeBadge grade={overallGrade} score={finalScore} />
            <Text strong>{risk}</Text>
            <Text tone="secondary">{controls}</Text>
            <EvidenceBadge score={assessment.evidenceScore} />
          </Brief>
          <Button
            size="sm"
            style={{ flex: 'none' }}
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {isUnfolded ? 'Hide Scores' : 'Show Scores'}
          </Button>
        </Row>
      )}
      {(!isBrief || isUnfolded) && scores}
    </Card>
  );
}
