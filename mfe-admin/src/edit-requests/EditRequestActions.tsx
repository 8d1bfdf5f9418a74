import type { AdminEditRequest } from '@attestry/contracts/vendors';
import { api } from '@attestry/ui';
import { DecisionButton } from '../decisions/DecisionButton';
import { RowActions } from '../lists/cells';

const answers = [
  {
    status: 'approved',
    label: 'Approve',
    done: { title: 'Request Approved', description: 'The owner is being asked to confirm it.' },
  },
  {
    status: 'rejected',
    label: 'Reject',
    done: { title: 'Request Rejected', description: 'The requester is being told by email.' },
  },
] as const;

export function EditRequestActions({ request }: { request: AdminEditRequest }) {
  const { id, status, outcome, canHandOver, requesterName, requesterEmail, companyName } = request;
  const params = { editRequestId: id };

  if (status === 'pending') {
    return (
      <RowActions>
        {answers.map(({ status, label, done }) => (
          <DecisionButton
            key={status}
            aria-label={`${label} request from ${requesterName}`}
            decision={{
              call: () =>
                api('POST /api/admin/edit-requests/:editRequestId/respond', {
                  params,
                  body: { status },
                }),
              done,
              failed: 'Failed to respond to edit request',
            }}
          >
            {label}
          </DecisionButton>
        ))}
      </RowActions>
    );
  }

  const withdrawal = {
    title: 'Withdraw edit access?',
    description: (
      <>
        The request returns to pending, and {requesterEmail} loses the access it gave to{' '}
        <bdi>{companyName}</bdi>.
      </>
    ),
    confirmLabel: 'Reset',
  };

  return (
    <RowActions>
      {canHandOver && (
        <DecisionButton
          aria-label={`Hand over to ${requesterName}`}
          confirm={{
            title: 'Hand over this profile?',
            description: (
              <>
                {requesterEmail} becomes the owner of <bdi>{companyName}</bdi>. Its present owner
                loses access and is told by email. This cannot be undone.
              </>
            ),
            confirmLabel: 'Hand Over',
          }}
          decision={{
            call: () => api('POST /api/admin/edit-requests/:editRequestId/hand-over', { params }),
            done: { title: 'Profile Handed Over', description: `${requesterEmail} now owns it.` },
            failed: 'Failed to hand over the profile',
          }}
        >
          Hand Over
        </DecisionButton>
      )}
      <DecisionButton
        aria-label={`Reset request from ${requesterName}`}
        confirm={outcome === 'confirmed' ? withdrawal : undefined}
        decision={{
          call: () => api('POST /api/admin/edit-requests/:editRequestId/reset', { params }),
          done: { title: 'Request Reset', description: 'It is pending again.' },
          failed: 'Failed to reset edit request',
        }}
      >
        Reset
      </DecisionButton>
    </RowActions>
  );
}
