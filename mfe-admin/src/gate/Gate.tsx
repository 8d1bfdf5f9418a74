import {
  api,
  Button,
  Card,
  Divider,
  errorMessage,
  Field,
  focusPage,
  Form,
  hasStatus,
  Heading,
  media,
  Notice,
  Page,
  PasswordInput,
  Stack,
  Text,
  useApiQuery,
  usePage,
  useSession,
  useShell,
} from '@attestry/ui';
import { SignOnButton, useSecondFactor } from '@attestry/widgets';
import { useRef, useState, type SubmitEvent } from 'react';
import { styled } from 'styled-components';

const Column = styled(Page)`
  max-width: 500px;
  padding-top: clamp(var(--space-6), 9vh, 96px);

  ${media.phone} {
    padding-top: var(--space-6);
  }
`;

export function Gate() {
  usePage('Admin Access');
  const { refreshSession, toast } = useShell();
  const session = useSession();
  const provider = useApiQuery('GET /api/auth/sign-on').data?.name;
  const [code, setCode] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const [busy, setBusy] = useState(false);
  const { withSecondFactor, prompt } = useSecondFactor();
  const input = useRef<HTMLInputElement>(null);

  function refuse(description: string) {
    setRefusal(description);
    toast({ title: 'Access Denied', description, variant: 'destructive' });
    input.current?.focus();
    input.current?.select();
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    setBusy(true);
    setRefusal(undefined);
    try {
      const signedIn = await withSecondFactor((secondFactorCode) =>
        api('POST /api/vendors/verify-edit-code', {
          body: { editCode: code.trim(), secondFactorCode },
        }),
      );
      if (!signedIn) return;
      const fresh = await refreshSession();
      if (fresh?.signOnRequired?.admin) return;
      if (!fresh?.isAdmin && fresh?.secondFactorRequiredBy !== 'operator')
        return refuse('Not authorized');
      // The page changes but its address does not, so nothing else moves the focus.
      requestAnimationFrame(() => focusPage());
    } catch (error) {
      const isWrong = hasStatus(error, 400, 401);
      refuse(isWrong ? 'Invalid admin code. Please try again.' : errorMessage(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Column>
      <Card padding={8} gap={6}>
        <Stack gap={2}>
          <Heading as="h1" size="2xl">
            Admin Access
          </Heading>
          <Text tone="secondary">Review profiles, edit requests and feedback.</Text>
        </Stack>
        {session?.signOnRequired?.admin ? (
          <Notice tone="warning">This site requires single sign-on of every admin.</Notice>
        ) : (
          session && (
            <Notice>
              You are signed in as {session.account.email}, who is not an admin. An admin code
              replaces that sign-in.
            </Notice>
          )
        )}
        {provider && (
          <>
            <SignOnButton next={location.pathname + location.search}>
              Continue with {provider}
            </SignOnButton>
            <Divider />
          </>
        )}
        <Form onSubmit={submit}>
          <Field
            label="Admin code"
            hint="Lost it? Whoever runs this site can issue a new one."
            error={refusal}
          >
            <PasswordInput
              ref={input}
              autoComplete="current-password"
              value={code}
              onChange={(event) => setCode(event.target.value)}
            />
          </Field>
          <Button type="submit" variant="primary" size="lg" disabled={!code.trim()} busy={busy}>
            Access Admin Panel
          </Button>
        </Form>
      </Card>
      {prompt}
    </Column>
  );
}
