// Edits what buyers read about the company, and shows where its listing stands.
import type { OwnVendor } from '@attestry/contracts/vendors';
import {
  Badge,
  ButtonLink,
  Card,
  Page,
  PageHeader,
  QueryView,
  Row,
  SectionHeader,
  Text,
  usePage,
} from '@attestry/ui';
import { ExternalLink } from 'lucide-react';
import { useOwnVendor } from '../../company/profile';
import { useCompany } from '../../company/useCompany';
import { CompanyInformation } from './CompanyInformation';
import { ListingBadge, ListingExplanation, ReviewNotices } from './Listing';
import { PaneSkeleton } from './PaneSkeleton';
import { sectionPath } from './sections';

function Frameworks({ vendor }: { vendor: OwnVendor }) {
  const { canEdit, dashboardPath } = useCompany();
  const change = (
    <ButtonLink href={sectionPath(dashboardPath, 'frameworks')}>Choose Frameworks</ButtonLink>
  );

  return (
    <Card as="section">
      <SectionHeader
        title="Compliance Frameworks"
        description="Buyers see each as self-declared until you upload a current certificate or report."
        actions={canEdit && change}
      />
      <Row gap={2}>
        {vendor.frameworks.map(({ id, framework }) => (
          <Badge key={id}>{framework}</Badge>
        ))}
        {vendor.frameworks.length === 0 && <Text tone="muted">None declared.</Text>}
      </Row>
    </Card>
  );
}

export default function ProfilePage() {
  usePage('My Profile');
  const { canEdit, dashboardPath, uniqueId } = useCompany();
  const query = useOwnVendor();

  return (
    <Page>
      <PageHeader
        title="My Profile"
        description="What buyers read about your company."
        actions={
          <>
            {query.data?.approved && (
              <ButtonLink href={`/profile/${uniqueId}`} target="_blank" iconAfter={ExternalLink}>
                View Public Profile
              </ButtonLink>
            )}
            {canEdit && (
              <ButtonLink variant="primary" href={sectionPath(dashboardPath)}>
                Complete Profile
              </ButtonLink>
            )}
          </>
        }
      />
      <QueryView query={query} skeleton={<PaneSkeleton cards={[24, 320, 140]} />}>
        {(vendor) => (
          <>
            <Row gap={3}>
              <ListingBadge vendor={vendor} />
              <ListingExplanation vendor={vendor} />
            </Row>
            <ReviewNotices vendor={vendor} />
            <CompanyInformation vendor={vendor} />
            <Frameworks vendor={vendor} />
          </>
        )}
      </QueryView>
    </Page>
  );
}
