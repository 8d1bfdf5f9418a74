import type { CompletedAssessment } from '@attestry/contracts/assessments';
import {
  Avatar,
  ButtonLink,
  Card,
  EmptyState,
  formatDate,
  GradeBadge,
  Row,
  SectionHeader,
  Stack,
  Text,
} from '@attestry/ui';
import { ClipboardCheck } from 'lucide-react';
import { NameLink } from '../vendors/VendorIdentity';
import { LoadMoreList } from './LoadMoreList';
import { useCompletedAssessments } from './useDirectory';

function AssessmentCard({ assessment }: { assessment: CompletedAssessment }) {
  const { targetCompanyName, targetContactName, requestor, side, completedAt } = assessment;
  return (
    <Card as="li" padding={5} gap={3}>
      <Row gap={3} align="flex-start" wrap={false}>
        <Avatar name={targetCompanyName} />
        <Stack gap={0}>
          <h3>
            <NameLink href={`/assessment/${assessment.invitationToken}`}>
              <bdi>{targetCompanyName}</bdi>
            </NameLink>
          </h3>
          <Text size="sm" tone="muted">
            {side === 'requestor' ? 'Sent to ' : 'Requested by '}
            <bdi>{side === 'requestor' ? targetContactName : requestor.companyName}</bdi>
          </Text>
        </Stack>
      </Row>
      <Row>
        <GradeBadge grade={assessment.overallGrade} score={assessment.finalScore} />
        <Text size="xs" tone="muted">
          Controls in place
        </Text>
      </Row>
      <Text size="sm" tone="secondary">
        {assessment.completedQuestions} of {assessment.totalQuestions} questions
        {completedAt && ` · Completed ${formatDate(completedAt)}`}
      </Text>
    </Card>
  );
}

export function CompletedAssessments({ search }: { search: string }) {
  return (
    <Stack as="section" aria-labelledby="completed-assessments">
      <SectionHeader
        id="completed-assessments"
        title="Completed Security Assessments"
        description="Those your company sent or answered. Only the two parties can see them."
      />
      <LoadMoreList
        query={useCompletedAssessments(search)}
        failure="Failed to fetch assessments"
        moreLabel="Load More Assessments"
        empty={
          <Card padding={0}>
            <EmptyState
              icon={ClipboardCheck}
              title={search ? 'No completed assessment matches' : 'No completed assessments yet'}
            >
              <ButtonLink href="/risk-assessment">Go to Your Assessments</ButtonLink>
            </EmptyState>
          </Card>
        }
      >
        {(assessment) => <AssessmentCard key={assessment.id} assessment={assessment} />}
      </LoadMoreList>
    </Stack>
  );
}
