import { renderInSlice } from '@attestry/ui/testing';
import { screen } from '@testing-library/react';
import { useState } from 'react';
import { ChosenSpreadsheet, SpreadsheetPicker } from './SpreadsheetPicker';

function Import() {
  const [file, setFile] = useState();
  return (
    <main>
      <h1>Import</h1>
      {file ? (
        <ChosenSpreadsheet file={file} status="Read" onRestart={() => setFile(undefined)} />
      ) : (
        <SpreadsheetPicker label="List" hint="CSV" onChoose={setFile} />
      )}
    </main>
  );
}

test('the focus stays in the page when a file is chosen, and when it is put back', async () => {
  const { user } = renderInSlice(<Import />);
  await user.upload(await screen.findByLabelText('List'), new File(['Name'], 'list.csv'));
  expect(screen.getByRole('group', { name: 'Chosen file' })).toHaveFocus();
  await user.keyboard('{Tab}{Enter}');
  expect(screen.getByRole('heading', { name: 'Import' })).toHaveFocus();
});
