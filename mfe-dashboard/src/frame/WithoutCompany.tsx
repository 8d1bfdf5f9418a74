import {
  api,
  Button,
  ButtonLink,
  errorMessage,
  Logo,
  MessagePage,
  newIdempotencyKey,
  Row,
  useSession,
  useShell,
} from '@attestry/ui';
import { SecondFactorRequired } from '@attestry/widgets';
import { useMutation } from '@tanstack/react-query';
import { Building2 } from 'lucide-react';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import SettingsPage from '../account/settings/SettingsPage';
import { useCompanies, useSwitchCompany } from '../company/useCompanies';
import { nameOf } from '../company/useCompany';
import { Bar } from './Header';

const Brand = styled(Link)`
  display: flex;
  margin-right: auto;
  text-decoration: none;
`;

function CompanyWithheld() {
  const open = useCompanies().data?.items.filter(({ requireSecondFactor }) => !requireSecondFactor);
  const { mutate } = useSwitchCompany();

  return (
    <SecondFactorRequired reason="Your company requires one of every member.">
      <Row gap={2} justify="center">
        {open?.map((company) => (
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
    </SecondFactorRequired>
  );
}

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

export default function WithoutCompany() {
  const { signOut } = useShell();
  const isWithheld = useSession()?.secondFactorRequiredBy;
  const [path] = useLocation();
  const notice = isWithheld ? <CompanyWithheld /> : <NoCompany />;

  return (
    <>
      <Bar>
        <Brand href="/">
          <Logo />
        </Brand>
        <ButtonLink variant="ghost" href="/dashboard/account/settings">
          Settings
        </ButtonLink>
        <Button variant="ghost" onClick={signOut}>
          Logout
        </Button>
      </Bar>
      {path.endsWith('/settings') ? <SettingsPage /> : notice}
    </>
  );
}
