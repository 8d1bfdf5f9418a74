import { fakeApi, paged } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { open, supplierWith } from '../buying/testing/supplier';
import { TodaysWork } from './TodaysWork';

test('with nothing due, it leads to the suppliers that have no tier', async () => {
  fakeApi({
    'GET /api/vendors/:vendorId/assessment-companies': ({ query }) =>
      paged(query.tier === 'none' ? [supplierWith()] : []),
  });
  const none = { tasks: [], total: 0 };
  open(
    <TodaysWork work={{ asBuyer: none, asSupplier: none, documentRequests: 0, editRequests: 0 }} />,
  );

  await screen.findByText('Nothing is due, but 1 supplier has no tier');
  expect(screen.getByRole('link', { name: 'Set Tiers' }).search).toBe('?tier=none');
});
