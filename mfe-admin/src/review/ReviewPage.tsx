// All that an admin needs to judge whether a company is who it says it is.
import type { AdminVendorDetail } from '@attestry/contracts/vendors';
import {
  Actions,
  Avatar,
  ButtonLink,
  EmptyState,
  formatDate,
  hasStatus,
  Heading,
  media,
  Notice,
  Page,
  QueryView,
  Row,
  Skeleton,
  Stack,
  taggedRead,
  Text,
  useApiQuery,
  usePage,
  UserText,
  VisuallyHidden,
} from '@attestry/ui';
import { ArrowLeft, ExternalLink, SearchX } from 'lucide-react';
import { styled } from 'styled-components';
import { useSearchParams } from 'wouter';
import { decisionsTag } from '../decisions/cache';
import { ApproveButton, DelistButton, SendBackButton } from '../profiles/listingButtons';
import { nameOf, StatusBadges } from '../profiles/vendor';
import { DeletionCard } from './DeletionCard';
import { DocumentsCard } from './DocumentsCard';
import { DuplicatesCard } from './DuplicatesCard';
import { IdentityCard } from './IdentityCard';
import { InvitationLimitCard } from './InvitationLimitCard';
import { PendingChangesCard } from './PendingChangesCard';
import { ProfileCard } from './ProfileCard';
import { ScoresCard } from './ScoresCard';
import { SignOnCard } from './SignOnCard';

const vendorRead = taggedRead('GET /api/admin/vendors/:vendorId', decisionsTag);

const Columns = styled.div`
  display: grid;
  grid-template-columns: 340px minmax(0, 1fr);
  align-items: start;
  gap: var(--space-4);

  ${media.tablet} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Title = styled(Row)`
  flex: 999 1 320px;
`;

const Decisions = styled(Actions)`
  flex: 1 1 auto;
`;

const BackLink = styled(ButtonLink)`
  align-self: flex-start;
  margin: calc(-1 * var(--space-4)) 0 calc(-1 * var(--space-2)) -10px;
`;

const skeleton = (
  <Stack gap={6}>
    <Skeleton width={360} height={56} />
    <Columns>
      <Skeleton height={240} />
      <Skeleton height={420} />
    </Columns>
  </Stack>
);

export default function ReviewPage({ vendorId }: { vendorId: string }) {
  const [listFilters] = useSearchParams();
  // Never from the cache: what is approved must be what is there now.
  const company = useApiQuery(vendorRead, { params: { vendorId } }, { gcTime: 0 });
  usePage(company.data ? `Review ${nameOf(company.data)}` : 'Review');

  return (
    <Page>
      <BackLink
        href={listFilters.size ? `/admin?${listFilters}` : '/admin'}
        variant="ghost"
        size="sm"
        icon={ArrowLeft}
      >
        Back to Admin
      </BackLink>
      {hasStatus(company.error, 404) ? (
        <EmptyState icon={SearchX} titleAs="h1" title="Company not found" />
      ) : (
        <>
          {company.isError && !company.data && <VisuallyHidden as="h1">Review</VisuallyHidden>}
          <QueryView query={company} skeleton={skeleton}>
            {(vendor) => <Review vendor={vendor} />}
          </QueryView>
        </>
      )}
    </Page>
  );
}

function Review({ vendor }: { vendor: AdminVendorDetail }) {
  const { status, pendingChanges, reviewNote } = vendor;
  const isWaiting = status === 'pending' || pendingChanges !== null;

  return (
    <>
      <Row gap={4}>
        <Title gap={4} wrap={false} align="flex-start">
          <Avatar name={vendor.companyName} logoId={vendor.logoId} size={56} />
          <Stack gap={1}>
            <Heading as="h1" size="2xl">
              <bdi>{nameOf(vendor)}</bdi>
            </Heading>
            <Row>
              <StatusBadges {...vendor} />
              <Text size="sm" tone="muted">
                Created {formatDate(vendor.createdAt)} · Updated {formatDate(vendor.updatedAt)}
              </Text>
            </Row>
          </Stack>
        </Title>
        <Decisions>
          <ButtonLink href={`/profile/${vendor.uniqueId}`} target="_blank" iconAfter={ExternalLink}>
            {status === 'listed' ? 'View Profile' : 'Preview'}
          </ButtonLink>
          {status === 'listed' && <DelistButton vendor={vendor} size="md" />}
          {isWaiting && <SendBackButton vendor={vendor} size="md" />}
          {isWaiting && <ApproveButton vendor={vendor} size="md" variant="primary" />}
        </Decisions>
      </Row>

      {status === 'draft' && (
        <Notice>
          {vendor.deletionAt
            ? `${vendor.deletionByAdmin ? 'An admin' : 'An owner'} has asked for this company to be deleted. It cannot be listed unless they undo that.`
            : 'This is a draft. It can be approved once its owner submits it.'}
        </Notice>
      )}
      {reviewNote && (
        <Notice title="The last reason given to the owner">
          <UserText>{reviewNote}</UserText>
        </Notice>
      )}

      <PendingChangesCard vendor={vendor} />
      <Columns>
        <Stack>
          <IdentityCard vendor={vendor} />
          <DuplicatesCard vendor={vendor} />
          <SignOnCard vendor={vendor} />
          {status !== 'listed' && <InvitationLimitCard vendor={vendor} />}
        </Stack>
        <Stack>
          <ProfileCard vendor={vendor} />
          <ScoresCard vendor={vendor} />
          <DocumentsCard vendor={vendor} />
          <DeletionCard vendor={vendor} />
        </Stack>
      </Columns>
    </>
  );
}
