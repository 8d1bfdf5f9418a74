// Opens on what needs this person today, as a buyer and as a supplier.
import { unfinishedWizardKey } from '@attestry/contracts/shell';
import type { OwnVendor } from '@attestry/contracts/vendors';
import {
  ButtonLink,
  Card,
  Facts,
  formatNumber,
  Grid,
  Notice,
  Page,
  PageHeader,
  QueryView,
  SectionHeader,
  Stack,
  usePage,
} from '@attestry/ui';
import { Send } from 'lucide-react';
import { NameForm } from '../company/NameForm';
import { useProfile } from '../company/profile';
import { nameOf, useCompany } from '../company/useCompany';
import { createPath } from '../navigation/assessmentPaths';
import { useRememberList } from '../navigation/wayBack';
import { orNotSet } from '../supplying/profile/CompanyInformation';
import { ListingBadge, ListingExplanation, ReviewNotices } from '../supplying/profile/Listing';
import { PaneSkeleton } from '../supplying/profile/PaneSkeleton';
import { ScoreCard } from '../supplying/profile/ScoreCard';
import { Checklist } from './Checklist';
import { GuestNotice } from './GuestNotice';
import { Lead } from './Lead';

function ListingCard({ vendor }: { vendor: OwnVendor }) {
  const figures = [
    { label: 'Views this month', value: formatNumber(vendor.viewCount) },
    { label: 'Downloads this month', value: formatNumber(vendor.downloadCount) },
  ];

  return (
    <Card as="section" aria-label="Listing status" gap={2}>
      <SectionHeader title="Listing status" actions={<ListingBadge vendor={vendor} />} />
      <ListingExplanation vendor={vendor} />
      {vendor.approved && <Facts facts={figures} />}
    </Card>
  );
}

const summaryOf = (vendor: OwnVendor) => [
  { label: 'Company', value: orNotSet(vendor.companyName) },
  { label: 'Industry', value: orNotSet(vendor.industry) },
  { label: 'Location', value: orNotSet(vendor.location) },
  { label: 'Profile ID', value: vendor.uniqueId },
];

export default function HomePage() {
  usePage('Home');
  useRememberList('Home');
  const company = useCompany();

  return (
    <Page>
      <PageHeader
        title="Home"
        description={<bdi>{nameOf(company)}</bdi>}
        actions={
          company.canEdit &&
          !company.isGuest && (
            <ButtonLink icon={Send} href={createPath}>
              New Assessment
            </ButtonLink>
          )
        }
      />
      {sessionStorage.getItem(unfinishedWizardKey) === company.id && (
        <Notice
          tone="brand"
          title="You have not finished creating your profile"
          action={
            <ButtonLink size="sm" variant="primary" href="/create">
              Continue Where You Left Off
            </ButtonLink>
          }
        />
      )}
      <GuestNotice />
      {!company.companyName && company.canEdit && !company.isGuest && <NameForm />}
      <Lead />
      <QueryView query={useProfile()} skeleton={<PaneSkeleton figures={2} cards={[290, 130]} />}>
        {({ vendor, score }) => (
          <Stack gap={4}>
            <ReviewNotices vendor={vendor} />
            {!company.isGuest && (
              <>
                <Grid min={300}>
                  <ScoreCard title="Security score" score={score} />
                  <ListingCard vendor={vendor} />
                </Grid>
                <Checklist vendor={vendor} score={score} />
              </>
            )}
            <Card as="section">
              <SectionHeader title="Summary" />
              <Facts facts={summaryOf(vendor)} />
            </Card>
          </Stack>
        )}
      </QueryView>
    </Page>
  );
}
