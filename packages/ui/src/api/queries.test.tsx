import { screen, waitFor } from '@testing-library/react';
import { fakeApi, renderInSlice } from '../testing';
import { useApiQuery, useReadAhead } from './queries';

const route = 'GET /api/stats';

// As on the dashboard, where each pane reads again what it shows.
const Part = () => <p>{useApiQuery(route, undefined, { staleTime: 0 }).data?.text}</p>;

function Pane({ isAhead, isDrawn }) {
  useReadAhead(route, undefined, { enabled: isAhead });
  return isDrawn && <Part />;
}

test('a read that was started ahead is not repeated by the part that shows it', async () => {
  const calls = fakeApi({ [route]: () => ({ text: `Reply ${calls.length}` }) });
  const { rerender } = renderInSlice(<Pane isAhead />);
  await waitFor(() => expect(calls).toHaveLength(1));
  rerender(<Pane isAhead isDrawn />);
  await screen.findByText('Reply 1');

  rerender(<Pane isAhead />);
  rerender(<Pane isAhead isDrawn />);
  rerender(<Pane isAhead={false} />);
  expect(calls).toHaveLength(1);

  rerender(<Pane isAhead={false} isDrawn />);
  await screen.findByText('Reply 2');
});
