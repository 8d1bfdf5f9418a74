import type { FirstContentRequest } from '@attestry/contracts/shell';
import { renderFirstContent } from '@attestry/ui/first-content';
import { Route, Switch } from 'wouter';
import { FrameOutline } from './frame/FrameOutline';

/** The pages that have the frame. It is the same for everyone, so it tells nothing about anyone. */
export default (request: FirstContentRequest) =>
  renderFirstContent(
    'slice',
    request,
    <Switch>
      <Route path="/dashboard" component={FrameOutline} />
      <Route path="/risk-assessment" component={FrameOutline} />
    </Switch>,
  );
