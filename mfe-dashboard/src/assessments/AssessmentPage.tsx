import { campaignFindingsId, type AssessmentDetail } from '@attestry/contracts/assessments';
import {
  Button,
  ButtonLink,
  Card,
  ErrorState,
  hasStatus,
  Loading,
  MessagePage,
  Page,
  PageHeader,
  Skeleton,
  Stack,
  usePage,
  useReadAhead,
} from '@attestry/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { FileQuestion } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { useCompanies, useSwitchCompany } from '../company/useCompanies';
import { nameOf, useCompany } from '../company/useCompany';
import { listPath } from '../navigation/assessmentPaths';
import { AssessmentDetailView } from './detail/AssessmentDetailView';
import { CampaignFindings } from './detail/CampaignFindings';
import { assessmentQuery, useQuestionnaire } from './queries';
import { useSubmission } from './review/useSubmission';
import { TakingFlow } from './taking/TakingFlow';

/** One address for both parties: the taking flow for whoever can answer, else the record. */
export default function AssessmentPage({ params }: { params: { id: string } }) {
  const query = useQuery(assessmentQuery(params.id));

  if (hasStatus(query.error, 404)) return <NotFound />;
  if (!query.data) return <Waiting query={query} />;
  return <WithQuestionnaire key={params.id} assessment={query.data} />;
}

/** Mails and notifications are the person's, so one may be about another of their companies. */
function NotFound() {
  const active = useCompany();
  const others = useCompanies().data?.items.filter(({ id }) => id !== active.id) ?? [];
  const { mutate, isPending, variables } = useSwitchCompany();

  return (
    <MessagePage
      icon={FileQuestion}
      title="Assessment not found"
      description={
        others.length > 0 ? (
          <>
            <bdi>{nameOf(active)}</bdi> has no such assessment. It may belong to another of your
            companies.
          </>
        ) : (
          'An assessment opens only for its two parties. Check that you are signed in with the address that was invited.'
        )
      }
    >
      {others.map((company) => (
        <Button
          key={company.id}
          variant={others.length === 1 ? 'primary' : 'secondary'}
          busy={isPending && variables.vendorId === company.id}
          onClick={() => mutate({ vendorId: company.id })}
        >
          <span>
            Switch to <bdi>{nameOf(company)}</bdi>
          </span>
        </Button>
      ))}
      <ButtonLink href={listPath}>Back to Risk Assessments</ButtonLink>
    </MessagePage>
  );
}

function WithQuestionnaire({ assessment }: { assessment: AssessmentDetail }) {
  const { questionnaireType, questionnaireVersion, actions } = assessment;
  const query = useQuestionnaire(questionnaireType, questionnaireVersion);
  // Read beside the questionnaire, and not after it.
  const submitted = useSubmission(assessment);
  const ofThis = { params: { assessmentId: assessment.id } };
  const isToReview = assessment.side === 'requestor' && assessment.completedAt !== null;
  const ahead = { enabled: isToReview && query.isPending };
  useReadAhead('GET /api/risk-assessments/:assessmentId/checks', ofThis, ahead);
  useReadAhead('GET /api/risk-assessments/:assessmentId/evidence', ofThis, ahead);
  // While changing returned answers, a supplier can still open the record by naming a tab.
  const wantsRecord = useSearchParams()[0].has('tab') && assessment.revision > 1;
  if (!query.data) return <Waiting query={query} />;
  if (questionnaireType === campaignFindingsId)
    return <CampaignFindings assessment={assessment} questionnaire={query.data} />;

  const canAnswer = actions.includes('start') || actions.includes('answer');
  const props = { assessment, questionnaire: query.data };
  if (canAnswer && !wantsRecord) return <TakingFlow {...props} />;
  return <AssessmentDetailView {...props} submitted={submitted} />;
}

function Waiting({ query }: { query: UseQueryResult }) {
  usePage('Assessment');
  return (
    <Page>
      <PageHeader title="Assessment" />
      {query.error && !query.isFetching ? (
        <Card>
          <ErrorState error={query.error} onRetry={query.refetch} />
        </Card>
      ) : (
        <Loading>
          <Stack gap={6}>
            <Skeleton height={180} />
            <Skeleton height={320} />
          </Stack>
        </Loading>
      )}
    </Page>
  );
}
