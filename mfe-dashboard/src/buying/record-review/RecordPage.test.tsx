import { fakeApi } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { open, supplierWith } from '../testing/supplier';
import RecordPage from './RecordPage';

test('an offboarded supplier has to be made active before a review is recorded', async () => {
  fakeApi({ 'GET /api/suppliers/:supplierId': supplierWith({ lifecycle: 'offboarded' }) });
  open(<RecordPage params={{ supplierId: 'acme' }} />);

  await screen.findByRole('button', { name: 'Make Active' });
  expect(screen.queryByRole('tab')).toBeNull();
});
