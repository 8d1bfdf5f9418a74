import { render, screen } from '@testing-library/react';
import { columns } from './columns';

test("an entry's dates are written as on every other page", () => {
  const entry = { description: 'Sent', details: { dueDate: '2027-01-30', tier: 'high' } };
  render(columns[0].cell(entry));
  expect(screen.getByText('due date: Jan 30, 2027 · tier: high')).toBeVisible();
});
