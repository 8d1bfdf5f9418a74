import type { AssessmentDetail } from '@attestry/contracts/assessments';
import {
  Card,
  Divider,
  Facts,
  formatDate,
  media,
  ProgressBar,
  SectionHeader,
  Stack,
  Text,
  UserText,
} from '@attestry/ui';
import { styled } from 'styled-components';
import { CompanyIdentity } from '../CompanyIdentity';

const RoomyFacts = styled(Facts)`
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));

  ${media.phone} {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);

    > div {
      display: grid;
      grid-template-columns: 112px minmax(0, 1fr);
      align-items: baseline;
    }
  }
`;

const dateOf = (value: string | null) => value && formatDate(value);

export function Particulars({ assessment }: { assessment: AssessmentDetail }) {
  const { side, status, requestor, target, notes, completedQuestions, totalQuestions } = assessment;
  const isOpen = status === 'invited' || status === 'in_progress';
  const otherParty = side === 'target' ? requestor : target;

  return (
    <Card as="section" aria-label="Details">
      <SectionHeader title="Details" />
      {otherParty && (
        <>
          <CompanyIdentity company={otherParty} />
          <Divider />
        </>
      )}
      {isOpen && side === 'requestor' && assessment.revision === 1 && (
        <Stack gap={2}>
          <Text size="sm" tone="secondary">
            {assessment.progressPercentage}% answered. You can read the answers once they are
            submitted.
          </Text>
          <ProgressBar label="Questions answered" value={completedQuestions} max={totalQuestions} />
        </Stack>
      )}
      <RoomyFacts
        facts={[
          { label: 'Target company', value: assessment.targetCompanyName },
          { label: 'Contact', value: assessment.targetContactName },
          { label: 'Contact email', value: assessment.targetContactEmail },
          {
            label: 'Questionnaire',
            value: `${assessment.questionnaireName}, version ${assessment.questionnaireVersion}`,
          },
          { label: 'Progress', value: `${completedQuestions}/${totalQuestions}` },
          { label: 'Created', value: dateOf(assessment.createdAt) },
          { label: 'Due', value: dateOf(assessment.dueDate) },
          { label: 'Started', value: dateOf(assessment.startedAt) },
          { label: 'Completed', value: dateOf(assessment.completedAt) },
          { label: 'Expires', value: isOpen && dateOf(assessment.expiresAt) },
          { label: 'Notes', value: notes && <UserText>{notes}</UserText>, wide: true },
        ]}
      />
    </Card>
  );
}
