import { NotFoundPage, useHost } from '@attestry/ui';
import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import { useDraftGuard } from './wizard/useDraftGuard';

const CreatePage = lazy(() => import(/* webpackChunkName: "page-create" */ './wizard/CreatePage'));
const SignInPage = lazy(() => import(/* webpackChunkName: "page-signin" */ './sign-in/SignInPage'));
const RecoverPage = lazy(
  () => import(/* webpackChunkName: "page-recover" */ './sign-in/RecoverPage'),
);
const SignUpPage = lazy(() => import(/* webpackChunkName: "page-signup" */ './signup/SignUpPage'));
const ConfirmEmailPage = lazy(
  () => import(/* webpackChunkName: "page-confirm-email" */ './signup/ConfirmEmailPage'),
);
const ContinuePage = lazy(
  () => import(/* webpackChunkName: "page-continue" */ './mailed-code/ContinuePage'),
);
const SignOnPage = lazy(() => import('./sign-on/SignOnPage'));
const SignOnConfirmPage = lazy(() => import('./sign-on/ConfirmPage'));
const SignOnReturnPage = lazy(() => import('./sign-on/ReturnPage'));
const JoinPage = lazy(() => import(/* webpackChunkName: "page-join" */ './join/JoinPage'));

export function App() {
  useDraftGuard();
  const hasSignup = !useHost();

  return (
    <Switch>
      {hasSignup && <Route path="/create" component={CreatePage} />}
      <Route path="/signin" component={SignInPage} />
      <Route path="/signin/sso" component={SignOnPage} />
      <Route path="/signin/sso/confirm" component={SignOnConfirmPage} />
      <Route path="/signin/sso/return" component={SignOnReturnPage} />
      <Route path="/continue" component={ContinuePage} />
      <Route path="/recover" component={RecoverPage} />
      {hasSignup && <Route path="/signup" component={SignUpPage} />}
      {hasSignup && <Route path="/confirm-email" component={ConfirmEmailPage} />}
      <Route path="/join" component={JoinPage} />
      <Route component={NotFoundPage} />
    </Switch>
  );
}
