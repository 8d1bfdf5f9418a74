import type { FirstContentRequest } from '@attestry/contracts/shell';
import { renderFirstContent } from '@attestry/ui/first-content';
import { Route, Switch } from 'wouter';
import LandingPage from './landing/LandingPage';
import ProfilePage from './profile/ProfilePage';

/** The two pages that people arrive at from elsewhere. */
export default (request: FirstContentRequest) =>
  renderFirstContent(
    'slice',
    request,
    <Switch>
      <Route path="/">
        {request.host ? <ProfilePage uniqueId={request.host.uniqueId} /> : <LandingPage />}
      </Route>
      <Route path="/profile/:uniqueId">
        {({ uniqueId }) => <ProfilePage uniqueId={uniqueId} />}
      </Route>
    </Switch>,
  );
