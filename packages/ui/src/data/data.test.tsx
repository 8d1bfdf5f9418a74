import { screen } from '@testing-library/react';
import { renderInSlice } from '../testing';
import { DataTable } from './DataTable';
import { pageNumbers } from './Pagination';

const table = {
  label: 'Companies',
  rows: ['Acme', 'Bolt'],
  rowKey: (name) => name,
  columns: [{ key: 'name', header: 'Name', sortable: true, cell: (name) => name }],
};

test('a sorted column says so, and a press reverses it', async () => {
  const onSortChange = jest.fn();
  const { user } = renderInSlice(
    <DataTable {...table} sort={{ key: 'name', direction: 'asc' }} onSortChange={onSortChange} />,
  );
  expect(screen.getByRole('columnheader')).toHaveAttribute('aria-sort', 'ascending');

  await user.click(screen.getByRole('button', { name: 'Name' }));

  expect(onSortChange).toHaveBeenCalledWith({ key: 'name', direction: 'desc' });
});

test("Select all adds this page's rows to those chosen on others", async () => {
  const selection = { keys: ['Elsewhere', 'Acme'], onChange: jest.fn(), rowLabel: (name) => name };
  const { user } = renderInSlice(<DataTable {...table} selection={selection} />);

  await user.click(screen.getByRole('checkbox', { name: 'Select all' }));

  expect(selection.onChange).toHaveBeenCalledWith(['Elsewhere', 'Acme', 'Bolt']);
});

test.each([
  [2, 3, [1, 2, 3]],
  [4, 250, [1, 2, 3, 4, 5, null, 250]],
  [100, 250, [1, null, 99, 100, 101, null, 250]],
  [247, 250, [1, null, 246, 247, 248, 249, 250]],
])('page %i of %i offers %j', (page, count, expected) => {
  expect(pageNumbers(page, count)).toEqual(expected);
});
