// What needs the person today, from their customers and about their suppliers.
import {
  Badge,
  ButtonLink,
  Card,
  Grid,
  Notice,
  plural,
  SectionHeader,
  Text,
  useApiQuery,
} from '@attestry/ui';
import { CircleCheck, KeyRound, UserPlus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { TaskAction, TaskDate } from '../buying/programme/taskColumns';
import { taskLooks } from '../buying/programme/tasks';
import { suppliersRead } from '../buying/suppliers/cache';
import { useVendorParams } from '../company/profile';
import { useCompany } from '../company/useCompany';
import { portfolioPath } from '../navigation/portfolioPaths';
import type { useWork, Work } from './useWork';

const Item = styled.li`
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding-block: 10px;
  border-top: 1px solid var(--border);

  &:last-child {
    padding-bottom: 0;
  }

  > :not(div) {
    flex: none;
  }

  > div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
`;

interface EntryProps {
  icon: LucideIcon;
  title: ReactNode;
  detail: ReactNode;
  children: ReactNode;
}

const Entry = ({ icon: Icon, title, detail, children }: EntryProps) => (
  <Item>
    <Icon size={18} color="var(--brand-text)" />
    <div>
      <Text strong>{title}</Text>
      <Text size="sm" tone="muted">
        {detail}
      </Text>
    </div>
    {children}
  </Item>
);

interface SideProps extends Work {
  title: string;
  side: 'buyer' | 'supplier';
  children?: ReactNode;
}

function Side({ title, side, tasks, total, children }: SideProps) {
  const listPath = portfolioPath(useCompany().dashboardPath, { tab: 'today', side });
  return (
    <Card as="section" aria-label={title} gap={3}>
      <SectionHeader
        title={title}
        actions={total > tasks.length && <Link href={listPath}>See all {total}</Link>}
      />
      <ul>
        {tasks.map((task) => (
          <Entry
            key={task.key}
            icon={taskLooks[task.kind].icon}
            title={
              <>
                <bdi>{task.companyName || task.title}</bdi>{' '}
                {task.isOwn && <Badge tone="brand">Yours</Badge>}
                {task.ownQuestions > 0 && (
                  <Badge tone="brand">{plural(task.ownQuestions, 'question')} for you</Badge>
                )}
              </>
            }
            detail={
              <>
                {taskLooks[task.kind].label}
                {task.companyName && task.title && (
                  <>
                    : <bdi>{task.title}</bdi>
                  </>
                )}
                {task.date && ' · '}
                <TaskDate task={task} size="sm" />
              </>
            }
          >
            <TaskAction task={task} />
          </Entry>
        ))}
        {children}
      </ul>
    </Card>
  );
}

export type AllWork = NonNullable<ReturnType<typeof useWork>['data']>;

export const hasWork = (work: AllWork) =>
  work.asBuyer.total + work.asSupplier.total + work.documentRequests + work.editRequests > 0;

/** Without tiers no review ever falls due, so a list that was just imported would stay this quiet. */
function NothingDue() {
  const { dashboardPath, canEdit } = useCompany();
  const query = { tier: 'none', pageSize: 1 } as const;
  const untiered = useApiQuery(suppliersRead, { params: useVendorParams(), query }).data?.total;
  if (!untiered || !canEdit) return <Notice icon={CircleCheck} title="Nothing needs you today" />;

  return (
    <Notice
      tone="brand"
      title={`Nothing is due, but ${plural(untiered, 'supplier has', 'suppliers have')} no tier`}
      action={
        <ButtonLink size="sm" href={portfolioPath(dashboardPath, { tier: 'none' })}>
          Set Tiers
        </ButtonLink>
      }
    >
      A tier says how much a supplier matters to you, and sets how often it is reviewed.
    </Notice>
  );
}

export function TodaysWork({ work }: { work: AllWork }) {
  const { dashboardPath } = useCompany();
  const { asBuyer, asSupplier, documentRequests, editRequests } = work;
  if (!hasWork(work)) return <NothingDue />;

  return (
    <>
      {editRequests > 0 && (
        <Notice
          tone="brand"
          icon={UserPlus}
          title={`${plural(editRequests, 'edit request')} to confirm or decline`}
          action={
            <ButtonLink size="sm" href={`${dashboardPath}/team`}>
              Open Team
            </ButtonLink>
          }
        />
      )}
      <Grid min={420}>
        {asBuyer.total > 0 && <Side title="About your suppliers" side="buyer" {...asBuyer} />}
        {asSupplier.total + documentRequests > 0 && (
          <Side title="From your customers" side="supplier" {...asSupplier}>
            {documentRequests > 0 && (
              <Entry
                icon={KeyRound}
                title={plural(documentRequests, 'document request')}
                detail="To grant or refuse"
              >
                <ButtonLink size="sm" href={`${dashboardPath}/documents?tab=requests`}>
                  Open Requests
                </ButtonLink>
              </Entry>
            )}
          </Side>
        )}
      </Grid>
    </>
  );
}
