import { screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { ApiError } from '../api/ApiError';
import { renderInSlice } from '../testing';
import { ConfirmDialog } from './ConfirmDialog';
import { Menu, MenuItem } from './Menu';

function RowMenu({ onConfirm }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Menu label="Actions">
        <MenuItem onSelect={() => setOpen(true)}>Delete</MenuItem>
      </Menu>
      <ConfirmDialog
        open={open}
        title="Delete it?"
        confirmLabel="Yes, delete"
        onConfirm={onConfirm}
        onClose={() => setOpen(false)}
      />
    </>
  );
}

async function openConfirmation(onConfirm) {
  const { user } = renderInSlice(<RowMenu onConfirm={onConfirm} />);
  await user.click(screen.getByRole('button', { name: 'Actions' }));
  await user.click(screen.getByRole('menuitem', { name: 'Delete' }));
  return user;
}

test('a confirmation starts on Cancel, and gives focus back to the menu that opened it', async () => {
  const onConfirm = jest.fn();
  const user = await openConfirmation(onConfirm);
  await waitFor(() => expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus());

  await user.keyboard('{Escape}');

  await waitFor(() => expect(screen.getByRole('button', { name: 'Actions' })).toHaveFocus());
  expect(onConfirm).not.toHaveBeenCalled();
});

test('a failure is shown in the dialog, which closes once a retry succeeds', async () => {
  const refusal = new ApiError(409, '{"message":"It is in use"}');
  const user = await openConfirmation(jest.fn().mockRejectedValueOnce(refusal));

  await user.click(screen.getByRole('button', { name: 'Yes, delete' }));
  expect(screen.getByRole('alert')).toHaveTextContent('It is in use');

  await user.click(screen.getByRole('button', { name: 'Yes, delete' }));
  expect(screen.queryByRole('alertdialog')).toBeNull();
});

test('a double click confirms once', async () => {
  const onConfirm = jest.fn(() => new Promise(() => {}));
  const user = await openConfirmation(onConfirm);

  await user.dblClick(screen.getByRole('button', { name: 'Yes, delete' }));

  expect(onConfirm).toHaveBeenCalledTimes(1);
});
