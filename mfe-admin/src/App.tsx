import { NotFoundPage, useSession } from '@attestry/ui';
import { SecondFactorRequired } from '@attestry/widgets';
import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import { Gate } from './gate/Gate';
import { OverviewPage } from './overview/OverviewPage';

const ReviewPage = lazy(() => import(/* webpackChunkName: "review" */ './review/ReviewPage'));

export function App() {
  const session = useSession();
  if (session?.secondFactorRequiredBy === 'operator') {
    return <SecondFactorRequired reason="This site requires one of every admin." />;
  }
  // The gate stands at whichever address was asked for, so a link to a company survives it.
  if (!session?.isAdmin) return <Gate />;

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
