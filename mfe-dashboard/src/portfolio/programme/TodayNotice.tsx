import { ButtonLink, Notice, plural, useApiQuery } from '@attestry/ui';
import { ListTodo } from 'lucide-react';
import { useCompany } from '../../frame/company';
import { portfolioPath } from '../paths';
import { useTaskCount } from '../queries';

/** For Home, which already announces assessments to answer: drawn only if the list has more. */
export function TodayNotice() {
  const { dashboardPath } = useCompany();
  const count = useTaskCount() ?? 0;
  const announced = useApiQuery('GET /api/suppliers/insights').data?.awaitingResponse;
  if (announced === undefined || count <= announced) return null;

  return (
    <Notice
      tone="brand"
      icon={ListTodo}
      action={
        <ButtonLink size="sm" href={portfolioPath(dashboardPath, { tab: 'today' })}>
          Open today&rsquo;s list
        </ButtonLink>
      }
    >
      {plural(count, 'thing needs', 'things need')} you today.
    </Notice>
  );
}
