import { signOnConfirmationPath } from '@attestry/contracts';
import {
  Actions,
  api,
  ApiError,
  Button,
  ButtonLink,
  errorMessage,
  Notice,
  QueryView,
  Skeleton,
  Stack,
  Text,
  useApiQuery,
  useInvalidate,
  useSession,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { ExternalLink, Mail } from 'lucide-react';
import { mailCode, MailedCodeForm } from '../mailed-code/MailedCodeForm';
import { confirmationRead, confirmationTag } from './cache';

const purpose = 'confirmation';

function ByMailedCode({ email }: { email: string }) {
  const invalidate = useInvalidate();
  const send = useMutation({ mutationFn: () => mailCode(email, purpose) });
  const confirm = () => api('POST /api/auth/confirmation').then(() => invalidate(confirmationTag));

  return (
    <Stack gap={4}>
      <Text tone="secondary">
        {send.isSuccess ? 'We sent a code to' : 'First confirm that it is you, with a code sent to'}{' '}
        <strong>{email}</strong>.
      </Text>
      <Notice tone="danger">{send.error && errorMessage(send.error)}</Notice>
      {send.isSuccess ? (
        <MailedCodeForm email={email} purpose={purpose} onProved={confirm} />
      ) : (
        <Actions>
          <Button variant="primary" icon={Mail} busy={send.isPending} onClick={() => send.mutate()}>
            Email Me a Code
          </Button>
        </Actions>
      )}
    </Stack>
  );
}

/** In another tab, so that what has been typed here stays. */
const ByProvider = () => (
  <Stack gap={4}>
    <Text tone="secondary">
      First confirm that it is you, at your sign-on provider. It opens in a new tab.
    </Text>
    <Actions>
      <ButtonLink
        variant="primary"
        iconAfter={ExternalLink}
        href={signOnConfirmationPath}
        target="_blank"
      >
        Confirm at Your Provider
      </ButtonLink>
    </Actions>
  </Stack>
);

/**
 * For a change that takes the password again. Where `asksPassword` is false, show `check` in place
 * of the form for as long as there is one. Make the call through `confirmed`, which brings the
 * check back if it has lapsed.
 */
export function useIdentityCheck() {
  const session = useSession();
  const invalidate = useInvalidate();
  const byProvider = !!session?.signedOnWith;
  const asksPassword = !byProvider && !session?.lacksPassword;
  const status = useApiQuery(
    confirmationRead,
    {},
    {
      enabled: !asksPassword,
      gcTime: 0,
      refetchInterval: ({ state }) => byProvider && !state.data?.isConfirmed && 1500,
    },
  );

  const check = !!session && !asksPassword && !status.data?.isConfirmed && (
    <QueryView query={status} skeleton={<Skeleton height={96} />}>
      {() => (byProvider ? <ByProvider /> : <ByMailedCode email={session.account.email} />)}
    </QueryView>
  );

  const confirmed = <Reply,>(call: Promise<Reply>) =>
    call.catch(async (error: unknown) => {
      const hasLapsed = error instanceof ApiError && error.code === 'confirmation_required';
      if (hasLapsed) await invalidate(confirmationTag);
      throw error;
    });

  return { asksPassword, check, confirmed };
}
