import { act, screen, waitFor } from '@testing-library/react';
import { fakeApi, renderInSlice } from '../testing';
import { cacheTag, taggedRead, useInvalidate } from './cacheTags';
import { useApiQuery, useReadAhead } from './queries';

const statsTag = cacheTag();
const route = taggedRead('GET /api/stats', statsTag);

const aFrameLater = () => act(() => jest.advanceTimersByTimeAsync(20));

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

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
  await aFrameLater();
  rerender(<Pane isAhead={false} />);
  await aFrameLater();
  expect(calls).toHaveLength(1);

  rerender(<Pane isAhead={false} isDrawn />);
  await screen.findByText('Reply 2');
});

test('what was seen before is painted, and only then read again', async () => {
  const calls = fakeApi({ [route]: () => ({ text: `Reply ${calls.length}` }) });
  const { rerender } = renderInSlice(<Part />);
  await screen.findByText('Reply 1');

  rerender(<Part key="again" />);
  await act(async () => {});
  expect([screen.getByRole('paragraph').textContent, calls.length]).toEqual(['Reply 1', 1]);
  await screen.findByText('Reply 2');
});

test('what a write has changed is read again without waiting', async () => {
  const calls = fakeApi({ [route]: () => ({ text: `Reply ${calls.length}` }) });
  function Save() {
    const invalidate = useInvalidate();
    return <button onClick={() => invalidate(statsTag)}>Save</button>;
  }
  renderInSlice([<Part key="part" />, <Save key="save" />]);
  await screen.findByText('Reply 1');

  await act(async () => screen.getByRole('button').click());
  expect(calls).toHaveLength(2);
});
