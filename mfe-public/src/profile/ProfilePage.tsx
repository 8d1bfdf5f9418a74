// A company's public profile and trust page. Its server renders it too, for visitors.
import type { VendorProfile } from '@attestry/contracts/vendors';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  ErrorState,
  hasStatus,
  Loading,
  media,
  Notice,
  Page,
  Row,
  Skeleton,
  Stack,
  useApiQuery,
  usePage,
  useShell,
  VisuallyHidden,
} from '@attestry/ui';
import { ArrowLeft, SearchX } from 'lucide-react';
import { styled } from 'styled-components';
import { useAccess } from './access/useAccess';
import { Achievements } from './Achievements';
import { Answers } from './answers/Answers';
import { Contents } from './Contents';
import { Documents } from './documents/Documents';
import { SharedWithYou } from './documents/SharedWithYou';
import { Frameworks } from './Frameworks';
import { Maturity } from './Maturity';
import { Overview } from './Overview';
import { OwnerActions } from './owner/OwnerActions';
import { Partners } from './Partners';
import { PrintedSource } from './PrintedSource';
import { ProfileHeader } from './ProfileHeader';
import { Subprocessors } from './Subprocessors';
import { Updates } from './updates/Updates';

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 340px;
  align-items: start;
  gap: var(--space-4);

  ${media.tablet} {
    grid-template-columns: minmax(0, 1fr);
  }

  @media print {
    grid-template-columns: minmax(0, 1fr);
  }
`;

function Profile({ vendor }: { vendor: VendorProfile }) {
  const access = useAccess(vendor);
  return (
    <>
      {vendor.status !== 'listed' && (
        <Notice tone="warning" title="This profile is not public">
          Only its members and the admins can see it until it is approved.
        </Notice>
      )}
      <SharedWithYou {...{ vendor, access }} />
      <ProfileHeader vendor={vendor} />
      <Contents vendor={vendor} />
      <Columns>
        <Stack>
          <Maturity vendor={vendor} />
          <Overview vendor={vendor} />
          <Answers {...{ vendor, access }} />
          <Documents {...{ vendor, access }} />
          <Subprocessors partners={vendor.partners.filter((it) => it.isSubprocessor)} />
        </Stack>
        <Stack>
          <Frameworks frameworks={vendor.frameworks} />
          <Updates vendor={vendor} />
          <Achievements achievements={vendor.achievements} />
          <Partners partners={vendor.partners.filter((it) => !it.isSubprocessor)} />
          <OwnerActions vendor={vendor} />
        </Stack>
      </Columns>
      <PrintedSource vendor={vendor} />
    </>
  );
}

// What an older svc-vendors leaves out, since the two are released apart.
const nothingAdded = {
  answers: { items: [], total: 0, withheld: 0, topics: [] },
  updates: { items: [], total: 0 },
};

const skeleton = (
  <Stack gap={6}>
    <Row gap={4} wrap={false}>
      <Skeleton width={64} height={64} />
      <Stack gap={3}>
        <Skeleton width={240} height={26} />
        <Skeleton width={180} />
      </Stack>
    </Row>
    <Columns>
      {[220, 160, 120, 120].map((height, index) => (
        <Card key={index}>
          <Skeleton width="40%" height={18} />
          <Skeleton height={height} />
        </Card>
      ))}
    </Columns>
  </Stack>
);

function ProfileNotFound() {
  const { navigate, site } = useShell();
  return (
    <EmptyState
      icon={SearchX}
      title="Profile Not Found"
      titleAs="h1"
      description="This profile is not listed, or the link is mistyped."
    >
      <Button
        icon={ArrowLeft}
        onClick={() => (history.length > 1 ? history.back() : navigate('/'))}
      >
        Go Back
      </Button>
      {!site.host && (
        <ButtonLink href="/search" variant="primary">
          Browse the directory
        </ButtonLink>
      )}
    </EmptyState>
  );
}

export default function ProfilePage({ uniqueId }: { uniqueId: string }) {
  const profile = useApiQuery('GET /api/vendors/:uniqueId', { params: { uniqueId } });
  const { data: vendor, error } = profile;
  const isMissing = hasStatus(error, 400, 404);
  usePage(vendor?.companyName || (isMissing ? 'Profile Not Found' : 'Security profile'));

  function content() {
    if (isMissing) return <ProfileNotFound />;
    if (vendor) return <Profile vendor={{ ...nothingAdded, ...vendor }} />;
    if (!error) return <Loading>{skeleton}</Loading>;
    // An outage says nothing of whether the company is listed, so it is not "not found".
    return (
      <>
        <VisuallyHidden as="h1">Security profile</VisuallyHidden>
        <ErrorState
          title="This profile could not be loaded"
          error={error}
          onRetry={profile.refetch}
        />
      </>
    );
  }

  return <Page>{content()}</Page>;
}
