import { Page, PageHeader, QueryView, Skeleton, usePage } from '@attestry/ui';
import { useCompany } from '../../company/useCompany';
import { BackLink } from '../../navigation/BackLink';
import { campaignsPath } from '../../navigation/campaignPaths';
import { otherPartyOf } from '../parties';
import { Findings } from '../review/Findings';
import { useSubmission } from '../review/useSubmission';
import type { AssessmentViewProps } from '../viewProps';

/** A campaign has no answers to score, so its record is its findings alone. */
export function CampaignFindings(props: AssessmentViewProps) {
  const { assessment } = props;
  const { dashboardPath } = useCompany();
  const submitted = useSubmission(assessment);
  const name = otherPartyOf(assessment);
  const isBuyer = assessment.side === 'requestor';
  const lead = isBuyer ? 'Findings for' : 'Findings from';
  usePage(`${lead} ${name}`);

  return (
    <Page>
      <BackLink href={`${campaignsPath(dashboardPath)}?tab=${isBuyer ? 'sent' : 'received'}`}>
        Campaigns
      </BackLink>
      <PageHeader
        title={
          <>
            {lead} <bdi>{name}</bdi>
          </>
        }
        description={
          <>
            From the campaign “<bdi>{assessment.notes}</bdi>”
          </>
        }
      />
      <QueryView query={submitted} skeleton={<Skeleton height={240} />}>
        {(data) => <Findings {...props} {...data} />}
      </QueryView>
    </Page>
  );
}
