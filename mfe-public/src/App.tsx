import { NotFoundPage } from '@attestry/ui';
import { lazy } from 'react';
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

export function App() {
  return (
    <>
      <Content>
        <Switch>
          <Route path="/" component={Landing} />
          <Route path="/search" component={Directory} />
          <Route path="/compare" component={Compare} />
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
