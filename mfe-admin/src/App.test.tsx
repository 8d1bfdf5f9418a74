import { adminSession, fakeApi, paged, refuse, renderInSlice } from '@attestry/ui/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { App } from './App';

const at = '2026-03-05T10:00:00.000Z';
const vendor = {
  id: 'v1',
  companyName: 'Acme',
  status: 'pending',
  overallScore: null,
  pendingChanges: null,
  createdAt: at,
  updatedAt: at,
};

function open(path, handlers) {
  const calls = fakeApi({ 'GET /api/admin/stats': {}, ...handlers });
  const view = renderInSlice(<App />, { path, session: adminSession });
  return { ...view, callsTo: (start) => calls.filter(({ route }) => route.startsWith(start)) };
}

test('the gate does not call a rate limit a wrong code', async () => {
  fakeApi({ 'POST /api/vendors/verify-edit-code': refuse(429, 'Too many failed sign-ins.') });
  const { user } = renderInSlice(<App />, { path: '/admin' });

  await user.type(screen.getByLabelText('Admin code'), 'a-code{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('Too many failed sign-ins.');
});

test('an unknown status is ignored, and a page past the end becomes the last', async () => {
  const { callsTo } = open('/admin?status=nonsense&page=9&search=ac', {
    'GET /api/admin/vendors': ({ query }) => paged(query.page === '2' ? [vendor] : [], 21),
  });

  expect(await screen.findByRole('link', { name: 'Acme' })).toBeVisible();
  expect(callsTo('GET /api/admin/vendors').map(({ query }) => query)).toEqual([
    { search: 'ac', page: '9', pageSize: '20' },
    { search: 'ac', page: '2', pageSize: '20' },
  ]);
});

test('a refused approval says why and fetches the list again', async () => {
  const { user, shell, callsTo } = open('/admin', {
    'GET /api/admin/vendors': paged([vendor]),
    'POST /api/admin/vendors/:vendorId/approve': refuse(409, 'It has changed.'),
  });

  await user.click(await screen.findByRole('button', { name: 'Approve Acme' }));
  await waitFor(() => expect(callsTo('GET /api/admin/vendors')).toHaveLength(2));
  expect(callsTo('POST')[0].body).toEqual({ seenUpdatedAt: at });
  expect(shell.toast).toHaveBeenCalledWith({
    title: 'Failed to approve vendor',
    description: 'It has changed.',
    variant: 'destructive',
  });
});

test('a failed delisting keeps its reason', async () => {
  const { user } = open('/admin', {
    'GET /api/admin/vendors': paged([{ ...vendor, status: 'listed' }]),
    'POST /api/admin/vendors/:vendorId/delist': refuse(503, 'Try again shortly.'),
  });

  await user.click(await screen.findByRole('button', { name: 'Delist Acme' }));
  await user.type(screen.getByLabelText('Reason'), 'Not yours.');
  await user.click(screen.getByRole('button', { name: 'Delist' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Try again shortly.');
  expect(screen.getByLabelText('Reason')).toHaveValue('Not yours.');
});

test('resetting a request that made an editor asks first', async () => {
  const request = { id: 'r1', vendorId: 'v1', companyName: 'Acme', requesterName: 'Kim' };
  const { user, callsTo } = open('/admin?tab=edit-requests', {
    'GET /api/admin/edit-requests': paged([
      {
        ...request,
        reason: 'Mine now.',
        requestedAt: at,
        status: 'approved',
        outcome: 'confirmed',
      },
    ]),
    'POST /api/admin/edit-requests/:editRequestId/reset': {},
  });

  await user.click(await screen.findByRole('button', { name: 'Reset request from Kim' }));
  expect(callsTo('POST')).toEqual([]);
  await user.click(within(screen.getByRole('alertdialog')).getByRole('button', { name: 'Reset' }));
  await waitFor(() => expect(callsTo('POST')).toHaveLength(1));
});

test('the Pending filter asks for all that the count of approvals includes', async () => {
  const { user, callsTo } = open('/admin', { 'GET /api/admin/vendors': paged([vendor]) });

  await user.selectOptions(await screen.findByLabelText('Status'), 'Pending');
  await waitFor(() => expect(callsTo('GET /api/admin/vendors').at(-1).query.status).toBe('review'));
});
