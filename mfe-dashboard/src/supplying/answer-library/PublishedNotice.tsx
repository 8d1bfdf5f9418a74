import { ButtonLink, Notice, useApiQuery } from '@attestry/ui';
import { Globe } from 'lucide-react';
import { useCompany } from '../../company/useCompany';
import { publishedSummaryRead } from './cache';

export function PublishedNotice({ answerId }: { answerId: string }) {
  const { dashboardPath } = useCompany();
  const { data } = useApiQuery(publishedSummaryRead);
  if (!data?.ids.includes(answerId)) return null;
  const isOutdated = data.outdatedIds.includes(answerId);

  return (
    <Notice
      tone={isOutdated ? 'warning' : 'neutral'}
      icon={Globe}
      action={
        <ButtonLink size="sm" href={`${dashboardPath}/trust-page`}>
          Go to Trust Page
        </ButtonLink>
      }
    >
      {isOutdated
        ? 'Your trust page still shows this answer as it was when you published it.'
        : 'This answer is on your trust page. A change here is not published until you choose.'}
    </Notice>
  );
}
