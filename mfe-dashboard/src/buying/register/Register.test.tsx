import { fakeApi, paged } from '@attestry/ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { open, supplierWith, writesIn } from '../testing/supplier';
import { Register } from './Register';

function serve(list = () => paged([supplierWith({ custom: { spend: 25000 } })])) {
  const views = [];
  return fakeApi({
    'GET /api/vendors/:vendorId/assessment-companies': list,
    'GET /api/suppliers/fields': [{ id: 'spend', label: 'Spend', type: 'number', options: [] }],
    'GET /api/team/members': () => paged([]),
    'GET /api/supplier-views': () => views,
    'POST /api/supplier-views': ({ body }) => views[views.push({ ...body, id: 'big' }) - 1],
  });
}

const headers = () =>
  screen
    .getAllByRole('columnheader')
    .map((it) => it.textContent)
    .slice(1, -1);

test('a view brings back its condition, its order and its columns', async () => {
  const calls = serve();
  const { press, choose, fill } = open(<Register />, '/?columns=tier,custom.spend,custom.gone');
  await press('Spend');
  await press('More Filters');
  await press('Add a Condition');
  await choose('Column', 'Spend');
  await press('Apply Filters');
  await screen.findByText('Give a value');
  await fill('Value', '20000');
  await press('Apply Filters');

  await press('Views');
  await press('Save as a new view', 'menuitem');
  await fill('Name', 'Big');
  await press('Save View');
  await press('Big');
  const where = '[{"column":"custom.spend","operator":"at_least","value":20000}]';
  expect(writesIn(calls)).toMatchObject([{ query: { where, sort: 'custom.spend' } }]);

  await press('All suppliers', 'menuitem');
  expect(headers()).toContain('Owner');
  await press('Views');
  await press('Big', 'menuitem');
  expect(headers()).toEqual(['Company', 'Tier', 'Spend']);
  await waitFor(() =>
    expect(calls.findLast(({ query }) => query.sort).query).toMatchObject({
      where,
      sort: 'custom.spend',
    }),
  );

  await press('Remove filter: Spend is at least 20,000');
  await screen.findByRole('button', { name: /^Big ?\(edited\)/ });
});

test("the keyboard goes from a row's box straight to the selection's buttons, and back", async () => {
  serve();
  const { user } = open(<Register />);
  const box = await screen.findByRole('checkbox', { name: 'Select Acme' });
  await user.click(box);
  await user.keyboard('{Enter}{Tab}');
  expect(screen.getByRole('button', { name: 'Clear' })).toHaveFocus();
  await user.keyboard('{Escape}');
  expect(box).toHaveFocus();

  await user.keyboard('{Enter}{Tab}{Enter}');
  expect(box).not.toBeChecked();
  expect(box).toHaveFocus();
});

test('a supplier whose answers are awaited has the status of its assessment', async () => {
  serve(() =>
    paged([supplierWith({ standing: 'waiting', currentAssessmentStatus: 'in_progress' })]),
  );
  open(<Register />);
  await screen.findByRole('cell', { name: 'In Progress' });
});

test('a register that holds only offboarded suppliers leads to them', async () => {
  serve(({ query }) => paged(query.lifecycle ? [supplierWith({ lifecycle: 'offboarded' })] : []));
  await open(<Register />).press('Show Offboarded');
  await screen.findByRole('link', { name: 'Acme' });
  expect(screen.queryByRole('link', { name: 'Assess Acme' })).toBeNull();
});
