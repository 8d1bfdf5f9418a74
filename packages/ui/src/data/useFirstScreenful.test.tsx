import { act, render } from '@testing-library/react';
import { DataTable } from './DataTable';

const names = Array.from({ length: 30 }, (_, index) => `Supplier ${index}`);

/** Visits a table of rows 100 px tall, and returns how many it drew at each step. */
function visit(rows) {
  const drawn = [];
  const cell = (name) => {
    if (name === rows[0]) drawn.push(0);
    drawn[drawn.length - 1]++;
    return name;
  };
  const columns = [{ key: 'name', header: 'Name', cell }];
  const { unmount } = render(
    <DataTable label="Suppliers" {...{ columns, rows }} rowKey={String} />,
  );
  act(() => jest.runOnlyPendingTimers());
  unmount();
  return drawn;
}

test('only the rows that were measured open with a first screenful, and all of them follow', () => {
  jest.useFakeTimers();
  jest.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(function () {
    return { top: (this.sectionRowIndex ?? 0) * 100, width: 200 };
  });
  const screenful = Math.floor(innerHeight / 100) + 2;

  expect(visit(names)).toEqual([30]);
  // Other rows make other columns, which would jump from the widths that were measured.
  expect(visit(names.toReversed())).toEqual([30]);
  expect(visit(names.slice(0, 2))).toEqual([2]);
  expect(visit(names)).toEqual([screenful, 30]);
  jest.useRealTimers();
});
