import { fakeApi } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { useState } from 'react';
import { open } from '../testing/supplier';
import { SupplierChoice } from './SupplierChoice';

function Choice() {
  const [ids, setIds] = useState(['Acme', 'Globex']);
  return <SupplierChoice ids={ids} onChange={setIds} ref={null} />;
}

beforeEach(() => {
  fakeApi({
    'GET /api/campaigns/partners': [],
    'GET /api/supplier-views': [],
    'GET /api/suppliers/ids': ({ query }) => (query.tier ? [] : ['Initech']),
    'POST /api/campaigns/preview': ({ body }) =>
      body.supplierIds.map((id) => ({ id, name: id, tier: null, obstacle: null })),
  });
});

test('Clear drops every chosen supplier and keeps the focus, and others can then be chosen', async () => {
  const { press, choose } = open(<Choice />);
  await screen.findByText('Globex');
  await press('Clear');
  expect(screen.getByText('0 suppliers chosen')).toBeVisible();
  expect(screen.queryByRole('listitem')).toBeNull();
  expect(screen.getByRole('button', { name: 'Clear' })).toHaveFocus();

  await choose('Add a group of suppliers', 'All suppliers');
  expect(await screen.findByRole('listitem')).toHaveTextContent('Initech');
});

test('the word that a group was empty goes with the next change', async () => {
  const { press, choose } = open(<Choice />);
  await choose('Add a group of suppliers', 'Critical tier');
  await screen.findByText('2 suppliers chosen. That group is empty.');
  await press('Clear');
  expect(await screen.findByText('0 suppliers chosen')).toBeVisible();
});
