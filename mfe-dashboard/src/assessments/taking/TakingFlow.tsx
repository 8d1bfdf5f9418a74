// A supplier answers an assessment here, over as many sittings as it needs.
import { Button, formatDate, Page, PageHeader, usePage, useUrlFilters } from '@attestry/ui';
import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { listPath } from '../../navigation/assessmentPaths';
import { BackLink } from '../../navigation/BackLink';
import { StepButtons } from '../steps/StepButtons';
import { useStart } from '../steps/useSteps';
import type { AssessmentViewProps } from '../viewProps';
import { Answering } from './Answering';
import { Overview } from './Overview';
import { PrefillCard } from './PrefillCard';
import { ReturnedBanner } from './Returned';
import { usePrefill } from './usePrefill';

export function TakingFlow({ assessment, questionnaire }: AssessmentViewProps) {
  const { requestor, dueDate, overdue, status } = assessment;
  usePage(`Assessment from ${requestor.companyName}`);
  const { setFilters } = useUrlFilters({ at: '' });
  const start = useStart(assessment, () =>
    setFilters({ at: String(questionnaire.domains[0]?.questions[0]?.id) }),
  );
  const isStarted = status === 'in_progress';
  const [wasStarted] = useState(isStarted);
  const hasMatches = usePrefill(assessment, { isFresh: true }).matches.length > 0;

  return (
    <Page width={isStarted ? 'wide' : 'narrow'}>
      <BackLink href={listPath}>Risk Assessments</BackLink>
      <PageHeader
        title={
          <>
            Assessment from <bdi>{requestor.companyName}</bdi>
          </>
        }
        description={
          isStarted &&
          dueDate &&
          `${overdue ? 'Overdue: it was due' : 'Due'} ${formatDate(dueDate)}`
        }
      />
      {assessment.revision > 1 && <ReturnedBanner {...{ assessment, questionnaire }} />}
      {isStarted ? (
        <Answering
          assessment={assessment}
          questionnaire={questionnaire}
          isFromOverview={!wasStarted}
        />
      ) : (
        <>
          <Overview {...{ assessment, questionnaire, hasMatches }}>
            <StepButtons assessment={assessment} />
            <Button
              variant={hasMatches ? 'secondary' : 'primary'}
              iconAfter={ArrowRight}
              busy={start.isPending}
              onClick={() => start.mutate()}
            >
              Start Assessment
            </Button>
          </Overview>
          <PrefillCard {...{ assessment, questionnaire }} />
        </>
      )}
    </Page>
  );
}
