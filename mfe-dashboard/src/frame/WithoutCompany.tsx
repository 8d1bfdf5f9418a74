import {
  api,
  Button,
  ButtonLink,
  errorMessage,
  Logo,
  MessagePage,
  newIdempotencyKey,
  Row,
  Stack,
  useSession,
  useShell,
} from '@attestry/ui';
import { SecondFactorRequired, SignOnButton } from '@attestry/widgets';
import { useMutation } from '@tanstack/react-query';
import { Building2, Fingerprint } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import SettingsPage from '../account/settings/SettingsPage';
import { useCompanies, useSwitchCompany } from '../company/useCompanies';
import { nameOf } from '../company/useCompany';
import { Bar } from './layout';

const Brand = styled(Link)`
  display: flex;
  margin-right: auto;
  text-decoration: none;
`;

function OtherCompanies({
  isOffered,
}: {
  isOffered: (company: { id: string; requireSecondFactor: boolean }) => boolean;
}) {
  const offered = useCompanies().data?.items.filter(isOffered);
  const { mutate } = useSwitchCompany();

  return (
    <Row gap={2} justify="center">
      {offered?.map((company) => (
        <Button
          key={company.id}
          variant="ghost"
          onClick={() =>
            mutate({ vendorId: company.id, thenOpen: `/dashboard/${company.uniqueId}` })
          }
        >
          Switch to <bdi>{nameOf(company)}</bdi>
        </Button>
      ))}
    </Row>
  );
}

const NeedsSecondFactor = () => (
  <SecondFactorRequired reason="Your company requires one of every member.">
    <OtherCompanies isOffered={({ requireSecondFactor }) => !requireSecondFactor} />
  </SecondFactorRequired>
);

const NeedsSignOn = ({ id, companyName }: { id: string; companyName: string }) => (
  <MessagePage
    icon={Fingerprint}
    title="Continue with single sign-on"
    description={
      <>
        <bdi>{companyName || 'Your company'}</bdi> opens only through its own sign-on provider.
      </>
    }
  >
    <Stack gap={3}>
      <SignOnButton variant="primary" companyId={id} next={location.pathname + location.search}>
        Go to Your Provider
      </SignOnButton>
      <OtherCompanies isOffered={(other) => other.id !== id} />
    </Stack>
  </MessagePage>
);

function NoCompany() {
  const { refreshSession, toast } = useShell();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const start = useMutation({
    mutationFn: () =>
      api('POST /api/auth/companies', { body: {}, idempotencyKey }).then(refreshSession),
    onError: (error) =>
      toast({
        title: 'Could not start a company',
        description: errorMessage(error),
        variant: 'destructive',
      }),
  });

  return (
    <MessagePage
      icon={Building2}
      title="You do not belong to a company"
      description="Ask an owner of your company's profile to invite you, or start a profile of your own."
    >
      <Button variant="primary" busy={start.isPending} onClick={() => start.mutate()}>
        Start a Company
      </Button>
    </MessagePage>
  );
}

function Reason() {
  const session = useSession();
  if (session?.signOnRequired?.company) return <NeedsSignOn {...session.signOnRequired.company} />;
  return session?.secondFactorRequiredBy ? <NeedsSecondFactor /> : <NoCompany />;
}

export default function WithoutCompany() {
  const { signOut } = useShell();
  const [path] = useLocation();
  const isInSettings = path.endsWith('/settings');

  return (
    <>
      <Bar>
        <Brand href="/">
          <Logo />
        </Brand>
        <ButtonLink
          variant="ghost"
          href={isInSettings ? '/dashboard' : '/dashboard/account/settings'}
        >
          {isInSettings ? 'Home' : 'Settings'}
        </ButtonLink>
        <Button variant="ghost" onClick={signOut}>
          Logout
        </Button>
      </Bar>
      {isInSettings ? <SettingsPage /> : <Reason />}
    </>
  );
}
