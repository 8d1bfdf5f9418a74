import { continuePath, signInPath } from '@attestry/contracts';
import {
  api,
  Button,
  ButtonLink,
  errorMessage,
  Notice,
  Text,
  useSession,
  useShell,
} from '@attestry/ui';
import { useMutation } from '@tanstack/react-query';
import { Link } from 'wouter';
import { NewColleagueForm } from './NewColleagueForm';

interface AcceptProps {
  token: string;
  /** The invited address. */
  email: string;
  hasAccount: boolean;
}

/** The next step for whoever has opened an invitation. */
export function Accept({ token, email, hasAccount }: AcceptProps) {
  const { refreshSession, navigate, toast } = useShell();
  const session = useSession();
  const signedInAs = session?.account.email;

  async function enter({ uniqueId }: { uniqueId: string }) {
    // They are a member either way; without a session, the next page asks for the password.
    await refreshSession().catch(() => null);
    toast({ title: 'You Have Joined the Team' });
    navigate(`/dashboard/${uniqueId}`, { replace: true });
  }

  const join = useMutation({
    mutationFn: () => api('POST /api/team/join', { body: { token } }).then(enter),
  });
  // The shell's sign-out leaves for the home page, which would lose the link.
  const signOut = useMutation({
    mutationFn: () => api('POST /api/auth/logout'),
    onSuccess() {
      sessionStorage.clear();
      location.reload();
    },
  });
  const failure = join.error ?? signOut.error;
  const problem = <Notice tone="danger">{failure && errorMessage(failure)}</Notice>;

  if (signedInAs && (signedInAs !== email || session.signedOnWith === 'company')) {
    return (
      <>
        {signedInAs === email ? (
          <Notice>
            Your company’s single sign-on opens only that company. Accept with your password or a
            mailed code.
          </Notice>
        ) : (
          <Notice tone="warning" title="This invitation is for someone else">
            It was sent to {email}, and you are signed in as {signedInAs}.
          </Notice>
        )}
        {problem}
        <Button size="lg" busy={signOut.isPending} onClick={() => signOut.mutate()}>
          Sign Out and Continue
        </Button>
      </>
    );
  }

  const next = `/join?token=${token}`;
  const byCode = (
    <Text tone="secondary" style={{ textAlign: 'center' }}>
      No password? <Link href={continuePath({ next, email })}>Continue with a mailed code</Link>
    </Text>
  );

  if (!signedInAs && !hasAccount) {
    return (
      <>
        <NewColleagueForm
          email={email}
          onSubmit={(details) =>
            api('POST /api/team/join/sign-up', { body: { ...details, token } }).then(enter)
          }
        />
        {byCode}
      </>
    );
  }

  if (!signedInAs) {
    return (
      <>
        <Notice>{email} has an account already. It keeps its other companies.</Notice>
        <ButtonLink variant="primary" size="lg" href={signInPath(next)}>
          Sign In to Accept
        </ButtonLink>
        {byCode}
      </>
    );
  }

  return (
    <>
      {problem}
      <Button variant="primary" size="lg" busy={join.isPending} onClick={() => join.mutate()}>
        Accept Invitation
      </Button>
    </>
  );
}
