import type { OwnVendor } from '@attestry/contracts/vendors';
import { Badge, Notice, Text, UserText } from '@attestry/ui';
import { EyeOff, Globe } from 'lucide-react';
import { useCompany } from '../../company/useCompany';

export function ListingBadge({ vendor }: { vendor: OwnVendor }) {
  const { isGuest } = useCompany();
  return vendor.approved && !isGuest ? (
    <Badge tone="success" icon={Globe}>
      Listed
    </Badge>
  ) : (
    <Badge icon={EyeOff}>Unlisted</Badge>
  );
}

const unlistedForDeletion = 'It cannot be listed unless an owner undoes the deletion.';

const explanations: Record<OwnVendor['status'], string> = {
  draft: 'Only your company can see it. Complete your profile to send it for review.',
  pending: 'An admin will review it, and we will email you when it is listed.',
  listed: 'Anyone can find it in the directory.',
};

const forHost: typeof explanations = {
  draft: 'Only your company can see it. Complete your profile to make it this site’s first page.',
  pending: 'An admin has taken it down, and can put it back.',
  listed: 'It is this site’s first page.',
};

export function useListingExplanation({ status }: OwnVendor) {
  const { deletionAt, isHost, isGuest } = useCompany();
  if (isGuest) return 'This site has no directory, so your profile is not public.';
  return deletionAt ? unlistedForDeletion : (isHost ? forHost : explanations)[status];
}

export function ListingExplanation({ vendor }: { vendor: OwnVendor }) {
  return <Text tone="secondary">{useListingExplanation(vendor)}</Text>;
}

function PendingChanges({ changes }: { changes: NonNullable<OwnVendor['pendingChanges']> }) {
  const { companyName, website, slug, logoId } = changes;
  return (
    <Notice tone="brand" title="A change is waiting for an admin">
      {companyName && (
        <p>
          New name: <bdi>{companyName}</bdi>
        </p>
      )}
      {website !== undefined && <p>New website: {website ?? 'none'}</p>}
      {slug !== undefined && <p>New address: {slug ?? 'none'}</p>}
      {logoId && <p>A new logo</p>}
      <p>Your public profile keeps the approved values until then.</p>
    </Notice>
  );
}

const reviewTitles: Record<OwnVendor['status'], string> = {
  draft: 'An admin sent your profile back',
  pending: 'An admin delisted your profile',
  listed: 'An admin did not accept your last change',
};

/** What an admin has said, and what waits for one. */
export function ReviewNotices({ vendor }: { vendor: OwnVendor }) {
  // It is a draft because it asked to be deleted, whatever an admin said before.
  if (useCompany().deletionAt) return null;
  if (vendor.pendingChanges) return <PendingChanges changes={vendor.pendingChanges} />;
  if (!vendor.reviewNote) return null;

  return (
    <Notice tone="warning" title={reviewTitles[vendor.status]}>
      <UserText>{vendor.reviewNote}</UserText>
    </Notice>
  );
}
