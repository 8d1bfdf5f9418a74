import { act, screen } from '@testing-library/react';
import { renderInSlice } from '../testing';
import { SearchInput } from './SearchInput';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('searches once typing pauses, keeps later typing, and follows a cleared value', async () => {
  const onSearch = jest.fn();
  const input = (value) => <SearchInput label="Search" value={value} onSearch={onSearch} />;
  const { user, rerender } = renderInSlice(input(''));
  const box = screen.getByRole('searchbox');

  await user.type(box, 'ac');
  act(() => jest.advanceTimersByTime(250));
  expect(onSearch.mock.calls).toEqual([['ac']]);

  await user.type(box, 'me');
  rerender(input('ac'));
  expect(box).toHaveValue('acme');

  rerender(input(''));
  act(() => jest.advanceTimersByTime(250));
  expect(box).toHaveValue('');
  expect(onSearch).toHaveBeenCalledTimes(1);
});

test('Enter searches at once, and does not submit the form around it', async () => {
  const [onSearch, onSubmit] = [jest.fn(), jest.fn((event) => event.preventDefault())];
  const { user } = renderInSlice(
    <form onSubmit={onSubmit}>
      <SearchInput label="Search" value="" onSearch={onSearch} />
      <button>Send</button>
    </form>,
  );

  await user.type(screen.getByRole('searchbox'), 'acme{Enter}');
  expect(onSearch.mock.calls).toEqual([['acme']]);
  expect(onSubmit).not.toHaveBeenCalled();
});
