import { api, Card, Notice } from '@attestry/ui';
import { EmailVerification } from '@attestry/widgets';
import { useState } from 'react';
import { goTo, setStage, type Application } from '../draft';
import { AccountExists } from './AccountExists';
import { CreatingProfile } from './CreatingProfile';
import { StepHeader } from './StepHeader';

const purpose = 'email_verification';

export function VerificationStep({ application }: { application: Application }) {
  const { stage, values } = application;
  const { email } = values;
  // Not the stage itself: the widget stays to show its success message for a moment first.
  const [isCreating, setCreating] = useState(stage === 'verified');
  const [hasExpired, setExpired] = useState(false);

  async function sendCode() {
    const reply = await api('POST /api/send-otp', { body: { email, purpose } });
    setStage('code-sent');
    setExpired(false);
    return reply;
  }

  async function verifyCode(otpCode: string) {
    await api('POST /api/verify-otp', { body: { email, purpose, otpCode } });
    setStage('verified');
  }

  function verifyAgain() {
    setStage('new');
    setCreating(false);
    setExpired(true);
  }

  return (
    <>
      <StepHeader
        title="Verify Email Address"
        description="A six-digit code by email shows that this address is yours."
      />
      <Card>
        {hasExpired && (
          <Notice tone="warning" title="Please verify your address again">
            A verification lasts 30 minutes. Your company details are kept.
          </Notice>
        )}
        {stage === 'has-account' ? (
          <AccountExists email={email} />
        ) : isCreating ? (
          <CreatingProfile application={application} onProofExpired={verifyAgain} />
        ) : (
          <EmailVerification
            email={email}
            headingAs={null}
            codeSent={stage === 'code-sent'}
            onSendCode={sendCode}
            onVerifyCode={verifyCode}
            onVerified={() => setCreating(true)}
            onBack={() => goTo('company')}
          />
        )}
      </Card>
    </>
  );
}
