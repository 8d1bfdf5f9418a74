import { daysToUndoDeletion } from '@attestry/contracts';
import { api, Button, formatDateTime, Row } from '@attestry/ui';
import { useState } from 'react';
import { DecisionButton } from '../decisions/DecisionButton';
import GraveDialog from '../decisions/GraveDialog';
import { nameOf } from '../profiles/vendor';
import { Section, type ReviewProps } from './Section';

export function DeletionCard({ vendor }: ReviewProps) {
  const { id: vendorId, deletionAt, deletionByAdmin } = vendor;
  const [isAsking, setAsking] = useState(false);
  const params = { vendorId };
  const when = deletionAt ? `on ${formatDateTime(deletionAt)}` : `after ${daysToUndoDeletion} days`;

  return (
    <Section
      title="Deletion"
      description={
        deletionAt
          ? `At ${deletionByAdmin ? "an admin's" : "an owner's"} request, it will be deleted for good ${when}.`
          : `It is unlisted at once, and deleted for good ${when}.`
      }
    >
      <Row>
        {deletionByAdmin ? (
          <DecisionButton
            decision={{
              call: () => api('DELETE /api/admin/vendors/:vendorId/deletion', { params }),
              done: { title: 'Deletion Undone' },
              failed: 'Failed to undo the deletion',
            }}
          >
            Undo Deletion
          </DecisionButton>
        ) : (
          <Button size="sm" onClick={() => setAsking(true)}>
            Delete Company
          </Button>
        )}
      </Row>
      {isAsking && (
        <GraveDialog
          title={`Delete ${nameOf(vendor)}?`}
          description={`Its data goes ${when}, with each account that has no other company. Until then its owners can export it, and only an admin can undo this.`}
          hint="It is emailed to every member, and stays in the admins' audit log."
          submitLabel="Request Deletion"
          call={(body) => api('POST /api/admin/vendors/:vendorId/deletion', { params, body })}
          done="Deletion Requested"
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
