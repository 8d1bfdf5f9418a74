import { campaignRequestPath, type Task } from '@attestry/contracts/assessments';
import { ButtonLink, formatDate, Row, Text, type Column } from '@attestry/ui';
import { useCompany } from '../../company/useCompany';
import { NoWrap, RowLink } from '../../lists/tableParts';
import { assessmentPath, findingPath } from '../../navigation/assessmentPaths';
import { campaignPath } from '../../navigation/campaignPaths';
import { customerQuestionnairesPath } from '../../navigation/customerPaths';
import { assessSupplierPath, supplierPath } from '../../navigation/portfolioPaths';
import { OwnerName } from '../suppliers/owners';
import { TierMark } from '../suppliers/tiers';
import { taskLooks } from './tasks';

function What({ task }: { task: Task }) {
  const { kind, title, questionnaireName, contactName } = task;
  const detail = title ?? questionnaireName;
  const { label, icon: Icon } = taskLooks[kind];
  return (
    <Row gap={3} wrap={false}>
      <Icon color="var(--text-muted)" style={{ flex: 'none' }} />
      <div>
        <Text strong>{label}</Text>
        {detail && (
          <Text size="xs" tone="muted">
            <bdi>{detail}</bdi>
            {!title && contactName && (
              <>
                {' · '}
                <bdi>{contactName}</bdi>
              </>
            )}
          </Text>
        )}
      </div>
    </Row>
  );
}

function Who({ task: { supplierId, companyName } }: { task: Task }) {
  const { dashboardPath } = useCompany();
  const name = <bdi>{companyName}</bdi>;
  if (!companyName) return null;
  if (!supplierId) return <>{name}, your customer</>;
  return <RowLink href={supplierPath(dashboardPath, { id: supplierId })}>{name}</RowLink>;
}

/** Where the work is: the finding or the thread itself, and not the head of its page. */
function pathOf(task: Task, dashboardPath: string) {
  const { kind, assessmentId, findingId, supplierId, customerQuestionnaireId } = task;
  if (task.campaignId) return campaignPath(dashboardPath, task.campaignId);
  if (task.campaignRequestId) return campaignRequestPath(task.campaignRequestId);
  if (customerQuestionnaireId) {
    const file = customerQuestionnairesPath(dashboardPath, customerQuestionnaireId);
    return task.ownQuestions ? `${file}?show=mine` : file;
  }
  const supplierPage = supplierPath(dashboardPath, { id: supplierId ?? '' });
  if (kind === 'document_expiring') return supplierPage;
  if (kind === 'notice_due') return `${supplierPage}?show=agreements`;
  if (!assessmentId) return assessSupplierPath({ id: supplierId ?? '' });
  if (findingId) return findingPath(assessmentId, findingId);
  const path = assessmentPath({ id: assessmentId });
  return kind === 'message' ? `${path}?show=threads` : path;
}

export function TaskAction({ task }: { task: Task }) {
  const { kind, assessmentId, companyName } = task;
  const { canEdit, dashboardPath } = useCompany();
  if (!canEdit && !assessmentId && task.supplierId) return null;
  const action = canEdit ? taskLooks[kind].action : 'View';
  return (
    <ButtonLink
      size="sm"
      href={pathOf(task, dashboardPath)}
      aria-label={`${action} ${companyName || task.title}`}
    >
      {action}
    </ButtonLink>
  );
}

export function TaskDate({ task, size }: { task: Task; size?: 'sm' }) {
  const { kind, date, since, late } = task;
  if (!date) return null;
  return (
    <Text as="span" size={size} tone={late ? 'warning' : 'secondary'} strong={late}>
      <NoWrap>
        {late ? 'Was due' : taskLooks[kind].when} {formatDate(since ?? date)}
      </NoWrap>
    </Text>
  );
}

export const taskColumns: Column<Task>[] = [
  { key: 'what', header: 'What', width: '28%', cell: (task) => <What task={task} /> },
  { key: 'who', header: 'Company', width: '26%', cell: (task) => <Who task={task} /> },
  { key: 'tier', header: 'Tier', cell: ({ tier }) => tier && <TierMark tier={tier} /> },
  { key: 'owner', header: 'Owner', cell: ({ owner }) => owner && <OwnerName owner={owner} /> },
  {
    key: 'date',
    header: 'When',
    cell: (task) => <TaskDate task={task} />,
  },
  {
    key: 'action',
    header: 'Action',
    actions: true,
    align: 'end',
    cell: (task) => <TaskAction task={task} />,
  },
];
