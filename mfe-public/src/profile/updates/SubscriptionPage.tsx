import {
  api,
  Button,
  ButtonLink,
  errorMessage,
  MessagePage,
  NotFoundPage,
  useUrlFilters,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Bell, BellOff, BellRing, CircleAlert } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';

interface StepProps {
  token: string;
  toProfile: ReactNode;
}

/** It waits for a press, so that a mail filter which opens links subscribes nobody. */
function Confirm({ token, toProfile }: StepProps) {
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => api('POST /api/subscriptions/confirm', { body: { token } }),
  });
  if (data) {
    return (
      <MessagePage
        icon={BellRing}
        title="You are subscribed"
        description={`We will write when ${data.companyName} posts an update.`}
      >
        {toProfile}
      </MessagePage>
    );
  }
  return (
    <MessagePage
      icon={error ? CircleAlert : Bell}
      title={error ? 'You are not subscribed yet' : 'Confirm your subscription'}
      description={
        error
          ? errorMessage(error)
          : 'You will get a mail for each update, and can leave at any time.'
      }
    >
      <Button variant="primary" busy={isPending} onClick={() => mutate()}>
        {error ? 'Retry' : 'Confirm'}
      </Button>
      {error && toProfile}
    </MessagePage>
  );
}

/** Opening the link is the one click. */
function Leave({ token, toProfile }: StepProps) {
  const { mutate, isSuccess, error } = useMutation({
    mutationFn: () => api('POST /api/subscriptions/leave', { query: { token } }),
  });
  useEffect(() => mutate(), [mutate]);

  if (error) {
    return (
      <MessagePage
        icon={CircleAlert}
        title="You are still subscribed"
        description={errorMessage(error)}
      >
        <Button variant="primary" onClick={() => mutate()}>
          Retry
        </Button>
      </MessagePage>
    );
  }
  return (
    <MessagePage
      icon={BellOff}
      title={isSuccess ? 'You have unsubscribed' : 'Unsubscribing…'}
      description={
        isSuccess
          ? 'You will get no more of these updates. You can subscribe again on the profile.'
          : undefined
      }
    >
      {isSuccess && toProfile}
    </MessagePage>
  );
}

export default function SubscriptionPage({ params }: { params: { uniqueId: string } }) {
  const { confirm, leave } = useUrlFilters({ confirm: '', leave: '' }).filters;
  const toProfile = (
    <ButtonLink href={`/profile/${encodeURIComponent(params.uniqueId)}`}>
      See the Profile
    </ButtonLink>
  );
  if (leave) return <Leave token={leave} toProfile={toProfile} />;
  return confirm ? <Confirm token={confirm} toProfile={toProfile} /> : <NotFoundPage />;
}
