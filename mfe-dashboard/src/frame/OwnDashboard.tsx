import {
  Button,
  ButtonLink,
  MessagePage,
  Page,
  QueryView,
  Skeleton,
  useIsBeingLeft,
} from '@attestry/ui';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Redirect, useLocation, useSearch } from 'wouter';
import { useCompanies, useSwitchCompany } from '../company/useCompanies';
import { nameOf, useCompany, type Company } from '../company/useCompany';

/** Sends a `/dashboard` address that does not name the active company to the one that does. */
export function OwnDashboard({ children }: { children: ReactNode }) {
  const { id, uniqueId, dashboardPath } = useCompany();
  const [path] = useLocation();
  const search = useSearch();
  const [, , named, ...pane] = path.split('/');
  if (named === uniqueId) return children;

  const ownPath = [dashboardPath, ...pane].join('/') + (search && `?${search}`);
  if (!named || named === id) return <MoveTo path={ownPath} />;
  return <AnotherDashboard named={named} ownPath={ownPath} />;
}

function MoveTo({ path }: { path: string }) {
  return useIsBeingLeft() ? null : <Redirect replace to={path} />;
}

/** A mail may link to another of the person's companies. */
function AnotherDashboard({ named, ownPath }: { named: string; ownPath: string }) {
  const companies = useCompanies();

  if (!companies.data) {
    return (
      <Page>
        <QueryView query={companies} skeleton={<Skeleton height={200} />}>
          {() => null}
        </QueryView>
      </Page>
    );
  }

  const other = companies.data.items.find(({ id, uniqueId }) => [id, uniqueId].includes(named));
  return other ? <OfferSwitch company={other} /> : <MoveTo path={ownPath} />;
}

function OfferSwitch({ company }: { company: Company }) {
  const { dashboardPath } = useCompany();
  const switchCompany = useSwitchCompany();

  return (
    <MessagePage
      icon={ArrowLeftRight}
      title="This page is for another of your companies"
      description={
        <>
          Switch to <bdi>{nameOf(company)}</bdi> to open it.
        </>
      }
    >
      <Button
        variant="primary"
        busy={switchCompany.isPending}
        onClick={() => switchCompany.mutate({ vendorId: company.id })}
      >
        Switch Company
      </Button>
      <ButtonLink href={dashboardPath}>Stay Here</ButtonLink>
    </MessagePage>
  );
}
