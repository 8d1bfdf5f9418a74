import { adminSession, fakeApi, memberSession, paged, renderInSlice } from '@attestry/ui/testing';
import { useMutation } from '@tanstack/react-query';
import { screen, waitFor } from '@testing-library/react';
import { useCompany } from '../company/useCompany';
import { Frame } from './Frame';
import { OwnDashboard } from './OwnDashboard';
import { RequireCompany } from './RequireCompany';

const initech = { id: 'vendor-2', uniqueId: 'initech', companyName: 'Initech', role: 'viewer' };

function Pane() {
  const { mutate } = useMutation({ mutationFn: async () => 'written' });
  return <button onClick={() => mutate()}>Write as {useCompany().companyName}</button>;
}

function open(path, { session = memberSession, companies = [memberSession.vendor] } = {}) {
  const server = { unread: 0 };
  fakeApi({
    'GET /api/notifications/unread-count': () => ({ count: server.unread }),
    'GET /api/auth/companies': paged(companies),
    'POST /api/auth/companies/:id/activate': ({ params }) => {
      const vendor = companies.find(({ id }) => id === params.id);
      view.shell.refreshSession.mockImplementation(async () =>
        view.shell.setSession({ ...session, vendor }),
      );
      return { success: true };
    },
  });
  const view = renderInSlice(
    <RequireCompany>
      <Frame>
        <OwnDashboard>
          <Pane />
        </OwnDashboard>
      </Frame>
    </RequireCompany>,
    { path, session },
  );
  return { ...view, server };
}

test("a stranger's id leads to the same pane of one's own dashboard", async () => {
  open('/dashboard/someone-else/documents?tab=requests');
  await screen.findByText('Write as Acme');
  expect(location.pathname + location.search).toBe('/dashboard/acme/documents?tab=requests');
  expect(screen.queryByLabelText('Switch company')).toBeNull();
});

test('an admin without a company is sent to the admin area', () => {
  open('/dashboard', { session: adminSession });
  expect(location.pathname).toBe('/admin');
});

test("a link to another of one's companies offers to switch, then opens", async () => {
  const { user } = open('/dashboard/initech/documents', {
    companies: [memberSession.vendor, initech],
  });
  await user.click(await screen.findByText('Switch Company', { selector: 'main button' }));
  await screen.findByText('Write as Initech');
  expect(location.pathname).toBe('/dashboard/initech/documents');
});

test('the footer switches company', async () => {
  const { user } = open('/dashboard/acme', { companies: [memberSession.vendor, initech] });
  await user.click(await screen.findByLabelText('Switch company'));
  await user.click(screen.getByText('Initech'));
  await screen.findByText('Write as Initech');
  expect(location.pathname).toBe('/dashboard/initech');
});

test('the bell counts again after a write and after a navigation', async () => {
  const { user, server } = open('/dashboard/acme');
  await waitFor(() => expect(screen.getByLabelText('Notifications')).toBeVisible());
  server.unread = 1;
  await user.click(screen.getByText('Write as Acme'));
  await screen.findByLabelText('Notifications, 1 unread');

  server.unread = 2;
  await user.click(screen.getByText('Partners'));
  await screen.findByLabelText('Notifications, 2 unread');
});

test('a viewer who has been promoted can edit from the next pane', async () => {
  const session = { ...memberSession, vendor: { ...memberSession.vendor, role: 'viewer' } };
  const { user, shell } = open('/dashboard/acme', { session });
  await screen.findByText('View only');
  shell.refreshSession.mockImplementation(async () => shell.setSession(memberSession));

  await user.click(screen.getByText('Partners'));
  await waitFor(() => expect(screen.queryByText('View only')).toBeNull());
});

test('a person with no company reaches their settings, and comes back', async () => {
  const { user } = open('/dashboard', { session: { ...memberSession, vendor: null } });
  await screen.findByText('You do not belong to a company');
  await user.click(screen.getByText('Settings'));
  await user.click(await screen.findByText('Change Email'));
  expect(await screen.findByLabelText('New email address')).toBeVisible();

  await user.keyboard('{Escape}');
  await user.click(screen.getByText('Home'));
  expect(await screen.findByText('Start a Company')).toBeVisible();
});
