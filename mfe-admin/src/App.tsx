import { NotFoundPage, useSession } from '@attestry/ui';
import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import { Gate } from './gate/Gate';
import { OverviewPage } from './overview/OverviewPage';

const ReviewPage = lazy(() => import(/* webpackChunkName: "review" */ './review/ReviewPage'));

export function App() {
  // The gate stands at whichever address was asked for, so a link to a company survives it.
  if (!useSession()?.isAdmin) return <Gate />;

  return (
    <Switch>
      <Route path="/admin" component={OverviewPage} />
      <Route path="/admin/vendors/:vendorId">
        {({ vendorId }) => <ReviewPage key={vendorId} vendorId={vendorId} />}
      </Route>
      <Route component={NotFoundPage} />
    </Switch>
  );
}
