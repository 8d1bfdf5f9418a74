import type { SelfAssessment } from '@attestry/contracts/assessments';
import type { OwnVendor } from '@attestry/contracts/vendors';
import { Button, ButtonLink, Card, Numeric, ProgressBar, SectionHeader, Text } from '@attestry/ui';
import { useState } from 'react';
import { useCompany } from '../company/useCompany';
import { DoneMark } from '../lists/DoneMark';
import { ItemList, ItemText } from '../lists/ItemList';
import { useListingExplanation } from '../supplying/profile/Listing';
import { sectionPath, type SectionId } from '../supplying/profile/sections';

interface Task {
  title: string;
  description: string;
  done: boolean;
  section: SectionId;
  action?: string;
}

const listingSteps: Record<OwnVendor['status'], string> = {
  draft: 'An admin reviews each profile before it is public.',
  pending: "Waiting for an admin's review.",
  listed: 'Approved, and in the directory.',
};

function tasksOf(
  vendor: OwnVendor,
  score: SelfAssessment,
  listing: string,
  isLeaving: boolean,
): Task[] {
  const hasInformation = Boolean(vendor.companyName && vendor.industry && vendor.location);
  // An honest 0 is a score too.
  const isScored = score.overallScore !== null;

  return [
    {
      title: 'Company Information',
      description: 'Your name, industry and location.',
      done: hasInformation,
      section: 'company',
      action: hasInformation ? 'Edit Details' : 'Add Details',
    },
    {
      title: 'Security Assessment',
      description: `${score.completedDomains} of ${score.totalDomains} domains answered.`,
      done: isScored,
      section: 'assessment',
      action: isScored ? 'Update Answers' : 'Answer Questions',
    },
    {
      title: 'Profile Listing',
      description: listing,
      done: vendor.approved,
      section: 'review',
      action: vendor.status === 'draft' && !isLeaving ? 'Review and Publish' : undefined,
    },
  ];
}

export function Checklist({ vendor, score }: { vendor: OwnVendor; score: SelfAssessment }) {
  const { canEdit, dashboardPath, deletionAt, isHost } = useCompany();
  const explanation = useListingExplanation(vendor);
  const listing = deletionAt || isHost ? explanation : listingSteps[vendor.status];
  const tasks = tasksOf(vendor, score, listing, Boolean(deletionAt));
  const next = tasks.find(({ done }) => !done);
  const doneCount = tasks.filter(({ done }) => done).length;
  const [isUnfolded, setUnfolded] = useState(false);

  return (
    <Card as="section">
      <SectionHeader
        title="Profile checklist"
        actions={
          <>
            <Text tone="secondary">
              <Numeric>
                {doneCount}/{tasks.length}
              </Numeric>{' '}
              done
            </Text>
            {!next && (
              <Button
                size="sm"
                variant="ghost"
                aria-expanded={isUnfolded}
                onClick={() => setUnfolded(!isUnfolded)}
              >
                {isUnfolded ? 'Hide' : 'Show'}
              </Button>
            )}
          </>
        }
      />
      {next && <ProgressBar label="Tasks done" value={doneCount} max={tasks.length} />}
      {(next ?? isUnfolded) && (
        <ItemList>
          {tasks.map((task) => (
            <li key={task.title}>
              <DoneMark done={task.done} />
              <ItemText>
                <Text strong>{task.title}</Text>
                <Text size="sm" tone="muted">
                  {task.description}
                </Text>
              </ItemText>
              {canEdit && task.action && (
                <ButtonLink
                  size="sm"
                  variant={task === next ? 'primary' : 'secondary'}
                  href={sectionPath(dashboardPath, task.section)}
                >
                  {task.action}
                </ButtonLink>
              )}
            </li>
          ))}
        </ItemList>
      )}
    </Card>
  );
}
