import { signInPath, signOnConfirmationPath, signOnPath } from '@attestry/contracts';
import {
  api,
  Button,
  ButtonLink,
  errorMessage,
  hasStatus,
  Notice,
  Stack,
  useShell,
} from '@attestry/ui';
import { forgetSignOnAttempt, keptSignOnAttempt, useSecondFactor } from '@attestry/widgets';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck, Fingerprint, Unlink } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { AccountPage } from '../account/AccountPage';
import { cookieRefused } from '../account/cookieRefused';
import { homeOf } from '../account/destination';
import { LinkAccount } from './LinkAccount';
import { useOnArrival } from './useOnArrival';

const notStartedHere = 'This sign-in has finished already, or was not started in this tab.';

/** Where a provider sends the browser back to. */
export default function ReturnPage() {
  const { navigate, refreshSession } = useShell();
  const { withSecondFactor, prompt } = useSecondFactor();
  const [attempt] = useState(keptSignOnAttempt);
  const [answer] = useState(location.search);
  const next = attempt?.next;

  const finish = useMutation({
    async mutationFn(key: string) {
      const reply = await withSecondFactor((secondFactorCode) =>
        api('POST /api/auth/sign-on/finish', { body: { key, answer, secondFactorCode } }),
      );
      if (!reply)
        return { problem: 'This account also needs the code from its authenticator app.' };
      if (reply.outcome === 'needs_code') return { unlinked: reply.email };
      forgetSignOnAttempt();
      if (reply.outcome === 'confirmed') return { isConfirmed: true };

      const session = await refreshSession();
      if (!session) return { problem: cookieRefused };
      navigate(next ?? homeOf(session), { replace: true });
      return {};
    },
  });
  const retry = () => attempt && answer && finish.mutate(attempt.key);
  useOnArrival(retry);

  if (finish.data?.isConfirmed) {
    return (
      <AccountPage
        icon={CircleCheck}
        title="You Are Confirmed"
        description="Close this tab, and carry on where you were."
      >
        <Button variant="primary" size="lg" onClick={() => window.close()}>
          Close This Tab
        </Button>
      </AccountPage>
    );
  }
  if (finish.data?.unlinked) return <LinkAccount email={finish.data.unlinked} onProved={retry} />;

  const failure = finish.error ? errorMessage(finish.error) : finish.data?.problem;
  const problem = attempt && answer ? failure : notStartedHere;
  if (!problem) {
    return (
      <AccountPage
        icon={Fingerprint}
        title="One Moment"
        description="We are checking your provider's answer."
      >
        {prompt}
      </AccountPage>
    );
  }

  const mayRetry =
    !!failure && !hasStatus(finish.error, 400, 403, 409) && failure !== cookieRefused;
  return (
    <AccountPage
      icon={Unlink}
      title="Single Sign-On Did Not Finish"
      footer={
        !attempt?.isConfirmation && (
          <p>
            <Link href={signInPath(next)}>Sign in another way</Link>
          </p>
        )
      }
    >
      <Notice tone="danger">{problem}</Notice>
      <Stack gap={2}>
        {mayRetry && (
          <Button variant="primary" size="lg" onClick={retry}>
            Try Again
          </Button>
        )}
        <ButtonLink
          variant={mayRetry ? undefined : 'primary'}
          size="lg"
          href={attempt?.isConfirmation ? signOnConfirmationPath : signOnPath({ next })}
        >
          Start Again
        </ButtonLink>
      </Stack>
    </AccountPage>
  );
}
