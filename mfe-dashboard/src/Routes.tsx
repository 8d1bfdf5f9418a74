import { NotFoundPage } from '@attestry/ui';
import { Route, Switch } from 'wouter';
import { Frame } from './frame/Frame';
import { OwnDashboard } from './frame/OwnDashboard';
import { RequireCompany } from './frame/RequireCompany';
import { useFreshPanes } from './frame/useFreshPanes';

/** The panes under `/dashboard/:uniqueId`. By now that id is the caller's own company's. */
function DashboardPanes() {
  return (
    <Switch>
      <Route component={NotFoundPage} />
    </Switch>
  );
}

export function Routes() {
  useFreshPanes();

  return (
    <Switch>
      <Route>
        <RequireCompany>
          <Frame>
            <Switch>
              <Route path="/dashboard/*?">
                <OwnDashboard>
                  <DashboardPanes />
                </OwnDashboard>
              </Route>
              <Route component={NotFoundPage} />
            </Switch>
          </Frame>
        </RequireCompany>
      </Route>
    </Switch>
  );
}
