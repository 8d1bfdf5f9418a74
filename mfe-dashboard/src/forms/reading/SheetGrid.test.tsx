import { renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { SheetGrid } from './SheetGrid';

test('the keyboard can pass the cells without stopping at each row', async () => {
  const sheet = { name: 'One', included: true, ticks: [], columns: {}, grid: { columns: ['A'] } };
  const rows = [1, 2].map((number) => ({ number, purpose: 'question', cells: ['Is it?'] }));
  const { user } = renderInSlice(
    <>
      <SheetGrid {...{ sheet, rows }} />
      <button>Import</button>
    </>,
  );

  await user.keyboard('{Tab}{Enter}{Tab}');
  expect(screen.getByRole('button', { name: 'Import' })).toHaveFocus();
});
