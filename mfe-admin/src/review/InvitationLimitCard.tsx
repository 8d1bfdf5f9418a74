import { api, Row } from '@attestry/ui';
import { DecisionButton } from '../decisions/DecisionButton';
import { Section, type ReviewProps } from './Section';

export function InvitationLimitCard({ vendor: { id, invitationLimitLifted } }: ReviewProps) {
  const lifted = !invitationLimitLifted;

  return (
    <Section
      title="Invitation limit"
      description={
        invitationLimitLifted
          ? 'Lifted: this company can invite suppliers as a listed one can.'
          : 'Until it is listed, this company can send 50 invitations a day.'
      }
    >
      <Row>
        <DecisionButton
          decision={{
            call: () =>
              api('PUT /api/admin/vendors/:vendorId/invitation-limit', {
                params: { vendorId: id },
                body: { lifted },
              }),
            done: { title: lifted ? 'Limit Lifted' : 'Limit Restored' },
            failed: 'Failed to change the invitation limit',
          }}
        >
          {lifted ? 'Lift Limit' : 'Restore Limit'}
        </DecisionButton>
      </Row>
    </Section>
  );
}
