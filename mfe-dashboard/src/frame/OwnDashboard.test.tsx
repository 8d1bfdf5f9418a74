import { fakeApi, memberSession, paged, renderInSlice, SliceRouter } from '@attestry/ui/testing';
import { act, screen } from '@testing-library/react';
import { lazy, Suspense } from 'react';
import { Route } from 'wouter';
import { useCompanies } from '../company/useCompanies';
import { OwnDashboard } from './OwnDashboard';
import { RequireCompany } from './RequireCompany';

test('the pane of a company that was left does not take back the way to Home', async () => {
  const initech = { ...memberSession.vendor, id: 'vendor-2', uniqueId: 'initech' };
  fakeApi({ 'GET /api/auth/companies': paged([initech]) });
  const Switcher = () => useCompanies().data?.items.map(({ id }) => <p key={id}>{id}</p>);
  let arrive;
  const Slow = lazy(() => new Promise((resolve) => (arrive = resolve)));
  const { shell } = renderInSlice(
    <SliceRouter slice="dashboard">
      <Suspense>
        <Route path="/dashboard" component={Slow} />
        <RequireCompany>
          <Switcher />
          <OwnDashboard>Pane</OwnDashboard>
        </RequireCompany>
      </Suspense>
    </SliceRouter>,
    { path: '/dashboard/acme/team', session: memberSession },
  );
  await screen.findByText('Pane');

  // The list of companies arrives while the old pane is still on screen.
  await act(async () => {
    shell.setSession({ ...memberSession, vendor: initech });
    shell.navigate('/dashboard', { replace: true });
  });
  await screen.findByText('vendor-2');
  expect(location.pathname).toBe('/dashboard');

  await act(async () => arrive({ default: () => null }));
  expect(location.pathname).toBe('/dashboard/initech');
});
