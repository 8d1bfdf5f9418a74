import type { OwnVendor } from '@attestry/contracts/vendors';
import {
  Actions,
  api,
  Button,
  Card,
  errorMessage,
  Facts,
  GradeBadge,
  Notice,
  Text,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { useShowVendor, useVendorParams } from '../../company/profile';
import { useCompany } from '../../company/useCompany';
import { useLeadOn } from '../../navigation/useLeadOn';
import { orNotSet } from '../profile/CompanyInformation';
import { ListingBadge, ListingExplanation, ReviewNotices } from '../profile/Listing';
import type { SectionProps } from '../profile/sections';
import { hasUnsaved, useDraft } from './draft';
import { partLeftNote, useSaveDraft } from './useSaveProgress';

function outcomeOf({ approved, pendingChanges }: OwnVendor) {
  if (!approved) return 'Your profile will be reviewed for listing.';
  return pendingChanges
    ? 'Your changes are saved. The new name or website waits for an admin.'
    : 'Your listed profile is up to date.';
}

export function ReviewSection({ vendor, score }: SectionProps) {
  const { toast } = useShell();
  const leadOn = useLeadOn();
  const { dashboardPath, deletionAt, isHost, isGuest } = useCompany();
  const isBarred = Boolean(deletionAt) || isGuest;
  const isWaiting = vendor.status === 'pending' && !vendor.reviewNote && !isHost && !isBarred;
  const params = useVendorParams();
  const showVendor = useShowVendor();
  const saveDraft = useSaveDraft(score);
  const { draft } = useDraft();

  const submit = useMutation({
    async mutationFn() {
      const isPartLeft = await saveDraft();
      return { isPartLeft, submitted: await api('POST /api/vendors/:vendorId/submit', { params }) };
    },
    async onSuccess({ isPartLeft, submitted }) {
      await showVendor(submitted);
      toast({
        title: 'Profile Complete!',
        description: isPartLeft ? partLeftNote : outcomeOf(submitted),
      });
      leadOn(dashboardPath);
    },
  });

  const facts = [
    { label: 'Listing status', value: <ListingBadge vendor={vendor} /> },
    { label: 'Company', value: orNotSet(vendor.companyName) },
    { label: 'Industry', value: orNotSet(vendor.industry) },
    { label: 'Location', value: orNotSet(vendor.location) },
    {
      label: 'Security score',
      value: score.letterGrade ? (
        <GradeBadge grade={score.letterGrade} score={score.overallScore} />
      ) : (
        orNotSet(null, 'Not scored')
      ),
    },
  ];

  return (
    <Card gap={5}>
      <ReviewNotices vendor={vendor} />
      <Facts facts={facts} />
      {hasUnsaved(draft) && (
        <Notice>You have changes that are not shown here yet. Complete Profile saves them.</Notice>
      )}
      {isBarred && <ListingExplanation vendor={vendor} />}
      {isWaiting && (
        <Notice tone="brand" title="Your profile has been sent for review">
          <ListingExplanation vendor={vendor} />
        </Notice>
      )}
      {!vendor.approved && !isBarred && !isWaiting && (
        <Text tone="secondary">
          {isHost
            ? 'It becomes this site’s first page at once, where anyone can read it and its public documents.'
            : 'An admin checks that the profile belongs to your company. Once it is listed, anyone can read it and its public documents.'}
        </Text>
      )}
      <Notice tone="danger">
        {submit.error && errorMessage(submit.error, 'Failed to update profile. Please try again.')}
      </Notice>
      <Actions>
        <Button
          variant="primary"
          disabled={isBarred}
          busy={submit.isPending}
          onClick={() => submit.mutate()}
        >
          Complete Profile
        </Button>
      </Actions>
    </Card>
  );
}
