import { Row, TextButton } from '@attestry/ui';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { findingPath } from '../../navigation/assessmentPaths';
import { FindingBadges } from './badges';
import { FindingDialog } from './FindingDialog';
import type { ReviewProps } from './queries';
import { Thread } from './Thread';

/** Under one answer: its findings and its thread. */
export function AnswerReview(props: ReviewProps & { question: { id: number; label: string } }) {
  const { assessment, review, question } = props;
  const [raising, setRaising] = useState(false);

  return (
    <>
      {review.findings
        .filter(({ questionId }) => questionId === question.id)
        .map((finding) => (
          <Row key={finding.id} style={{ fontSize: 'var(--text-sm)', overflowWrap: 'anywhere' }}>
            <Link href={findingPath(assessment.id, finding.id)}>
              Finding {finding.number}: <bdi>{finding.title}</bdi>
            </Link>
            <FindingBadges finding={finding} />
          </Row>
        ))}
      <Thread {...props}>
        {review.actions.includes('raise_finding') && (
          <TextButton
            aria-label={`Raise a finding on question ${question.label}`}
            onClick={() => setRaising(true)}
          >
            <Flag size={14} /> Raise a finding
          </TextButton>
        )}
      </Thread>
      {raising && (
        <FindingDialog {...props} questionId={question.id} onClose={() => setRaising(false)} />
      )}
    </>
  );
}
