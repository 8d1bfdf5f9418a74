import { renderInSlice } from '@attestry/ui/testing';
import { act, screen } from '@testing-library/react';
import { useLeadOn } from './useLeadOn';

async function startImport() {
  let finish;
  const work = new Promise((resolve) => (finish = resolve));
  function Import() {
    const leadOn = useLeadOn();
    return <button onClick={() => work.then(() => leadOn('/library'))}>Import</button>;
  }
  const { user } = renderInSlice(<Import />, { path: '/library/import' });
  await user.click(screen.getByRole('button'));
  return () => act(async () => finish());
}

test('someone who waits is led on, though the query has changed', async () => {
  const finish = await startImport();
  act(() => history.replaceState(null, '', '?sheet=2'));
  await finish();
  expect(location.pathname).toBe('/library');
});

test('someone who has gone to another page stays there', async () => {
  const finish = await startImport();
  act(() => history.pushState(null, '', '/portfolio'));
  await finish();
  expect(location.pathname).toBe('/portfolio');
});
