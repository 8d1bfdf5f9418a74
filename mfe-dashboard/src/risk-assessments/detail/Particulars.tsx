import type { AssessmentDetail } from '@attestry/contracts/assessments';
import {
  Card,
  Divider,
  Facts,
  formatDate,
  ProgressBar,
  SectionHeader,
  Stack,
  Text,
  UserText,
} from '@attestry/ui';
import { styled } from 'styled-components';
import { CompanyIdentity } from '../CompanyIdentity';

const RoomyFacts = styled(Facts)`
  @media (min-width: 641px) {
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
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
      <RoomyFacts
        facts={[
          { label: 'Target company', value: assessment.targetCompanyName },
          { label: 'Contact', value: assessment.targetContactName },
          { label: 'Contact email', value: assessment.targetContactEmail },
          { label: 'Progress', value: `${completedQuestions}/${totalQuestions}` },
          { label: 'Created', value: dateOf(assessment.createdAt) },
          { label: 'Due', value: dateOf(assessment.dueDate) },
          { label: 'Started', value: dateOf(assessment.startedAt) },
          { label: 'Completed', value: dateOf(assessment.completedAt) },
          { label: 'Expires', value: isOpen && dateOf(assessment.expiresAt) },
          { label: 'Notes', value: notes && <UserText>{notes}</UserText>, wide: true },
        ]}
      />
      {isOpen && side === 'requestor' && (
        <Stack gap={2}>
          <ProgressBar label="Questions answered" value={completedQuestions} max={totalQuestions} />
          <Text size="sm" tone="muted">
            You can read the answers once the supplier submits them.
          </Text>
        </Stack>
      )}
    </Card>
  );
}
