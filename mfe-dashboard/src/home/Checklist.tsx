import type { SelfAssessment } from '@attestry/contracts/assessments';
import type { OwnVendor } from '@attestry/contracts/vendors';
import { ButtonLink, Card, Numeric, ProgressBar, SectionHeader, Text } from '@attestry/ui';
import { sectionPath, type SectionId } from '../complete-profile/sections';
import { useCompany } from '../frame/company';
import { DoneMark } from '../profile/DoneMark';
import { ItemList, ItemText } from '../profile/ItemList';

interface Task {
  title: string;
  description: string;
  done: boolean;
  section: SectionId;
  action?: string;
}

function tasksOf(vendor: OwnVendor, score: SelfAssessment): Task[] {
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
      description: vendor.isPendingApproval
        ? "Waiting for an admin's review."
        : 'An admin reviews each profile before it is public.',
      done: vendor.approved,
      section: 'review',
      action: vendor.status === 'draft' ? 'Review and Publish' : undefined,
    },
  ];
}

export function Checklist({ vendor, score }: { vendor: OwnVendor; score: SelfAssessment }) {
  const { canEdit, dashboardPath } = useCompany();
  const tasks = tasksOf(vendor, score);
  const next = tasks.find(({ done }) => !done);
  const doneCount = tasks.filter(({ done }) => done).length;

  return (
    <Card as="section">
      <SectionHeader
        title="Profile checklist"
        actions={
          <Text tone="secondary">
            <Numeric>
              {doneCount}/{tasks.length}
            </Numeric>{' '}
            done
          </Text>
        }
      />
      <ProgressBar label="Tasks done" value={doneCount} max={tasks.length} />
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
    </Card>
  );
}
