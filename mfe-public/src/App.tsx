import type { HostCompany } from '@attestry/contracts/shell';
import { NotFoundPage, useHost, useShell } from '@attestry/ui';
import { lazy, useEffect } from 'react';
import { styled } from 'styled-components';
import { Route, Switch } from 'wouter';
import { Footer } from './footer/Footer';

const Landing = lazy(() => import(/* webpackChunkName: "page-home" */ './landing/LandingPage'));
const Directory = lazy(
  () => import(/* webpackChunkName: "page-search" */ './directory/DirectoryPage'),
);
const Compare = lazy(() => import(/* webpackChunkName: "page-compare" */ './compare/ComparePage'));
const Profile = lazy(() => import(/* webpackChunkName: "page-profile" */ './profile/ProfilePage'));
const Subscription = lazy(
  () => import(/* webpackChunkName: "subscription" */ './profile/updates/SubscriptionPage'),
);
const Privacy = lazy(() => import(/* webpackChunkName: "page-privacy" */ './privacy/PrivacyPage'));

// The footer starts below the fold, so that it does not jump as a page's data arrives.
const Content = styled.div`
  @media screen {
    min-height: calc(100vh - var(--bar-height));
  }
`;

function HostPage({ host: { uniqueId, isPublished } }: { host: HostCompany }) {
  const { navigate } = useShell();
  useEffect(() => {
    if (!isPublished) navigate('/signin', { replace: true });
  }, [isPublished, navigate]);
  return isPublished && <Profile uniqueId={uniqueId} />;
}

export function App() {
  const host = useHost();
  return (
    <>
      <Content>
        <Switch>
          <Route path="/">{host ? <HostPage host={host} /> : <Landing />}</Route>
          {!host && <Route path="/search" component={Directory} />}
          {!host && <Route path="/compare" component={Compare} />}
          <Route path="/profile/:uniqueId">
            {({ uniqueId }) => <Profile key={uniqueId} uniqueId={uniqueId} />}
          </Route>
          <Route path="/profile/:uniqueId/subscription" component={Subscription} />
          <Route path="/privacy" component={Privacy} />
          <Route component={NotFoundPage} />
        </Switch>
      </Content>
      <Footer />
    </>
  );
}
