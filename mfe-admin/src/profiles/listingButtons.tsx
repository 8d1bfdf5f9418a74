import type { AdminVendor } from '@attestry/contracts/vendors';
import { api, type ButtonProps } from '@attestry/ui';
import { DecisionButton } from '../decisions/DecisionButton';
import { ReasonButton } from '../decisions/ReasonButton';
import { nameOf } from './vendor';

type ListingButtonProps = ButtonProps & { vendor: AdminVendor };

const ownerIsTold = 'Its owner is being told by email.';

export function ApproveButton({ vendor, ...button }: ListingButtonProps) {
  const isChange = vendor.status === 'listed';
  return (
    <DecisionButton
      decision={{
        call: () =>
          api('POST /api/admin/vendors/:vendorId/approve', {
            params: { vendorId: vendor.id },
            body: { seenUpdatedAt: vendor.updatedAt },
          }),
        done: isChange
          ? { title: 'Change Approved', description: 'The public profile now shows it.' }
          : { title: 'Profile Approved', description: 'The profile is now public.' },
        failed: 'Failed to approve vendor',
      }}
      {...button}
    >
      {isChange ? 'Approve Change' : 'Approve'}
    </DecisionButton>
  );
}

export function DelistButton({ vendor, ...button }: ListingButtonProps) {
  return (
    <ReasonButton
      question={{
        title: 'Delist this profile?',
        description: (
          <>
            <bdi>{nameOf(vendor)}</bdi> and its documents leave the public site at once, until you
            approve it again.
          </>
        ),
        confirmLabel: 'Delist',
        decision: (reason) => ({
          call: () =>
            api('POST /api/admin/vendors/:vendorId/delist', {
              params: { vendorId: vendor.id },
              body: { reason },
            }),
          done: { title: 'Profile Delisted', description: ownerIsTold },
          failed: 'Failed to delist vendor',
        }),
      }}
      {...button}
    >
      Delist
    </ReasonButton>
  );
}

const sendingBack = {
  label: 'Send Back',
  title: 'Send this profile back?',
  effect: 'returns to draft. Its owner can correct it and submit it again.',
  done: 'Profile Sent Back',
  failed: 'Failed to send the profile back',
};

const refusingChange = {
  label: 'Refuse Change',
  title: 'Refuse this change?',
  effect: 'stays listed, with the name, website, address and logo that were approved before.',
  done: 'Change Refused',
  failed: 'Failed to refuse the change',
};

export function SendBackButton({ vendor, ...button }: ListingButtonProps) {
  const words = vendor.status === 'listed' ? refusingChange : sendingBack;
  return (
    <ReasonButton
      question={{
        title: words.title,
        description: (
          <>
            <bdi>{nameOf(vendor)}</bdi> {words.effect}
          </>
        ),
        confirmLabel: words.label,
        decision: (reason) => ({
          call: () =>
            api('POST /api/admin/vendors/:vendorId/send-back', {
              params: { vendorId: vendor.id },
              body: { reason },
            }),
          done: { title: words.done, description: ownerIsTold },
          failed: words.failed,
        }),
      }}
      {...button}
    >
      {words.label}
    </ReasonButton>
  );
}
