import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import { Fragment, useRef, type CSSProperties, type ReactNode } from 'react';
import { Card } from '../layout/Card';
import { Row } from '../layout/flow';
import { Skeleton } from '../status/Skeleton';
import { VisuallyHidden } from '../text/Text';
import { DenseFrame } from './DenseFrame';
import { SortButton, Table, TableFrame } from './tableStyles';
import { useFirstScreenful } from './useFirstScreenful';

export interface Column<Item> {
  key: string;
  header: string;
  cell: (item: Item) => ReactNode;
  sortable?: boolean;
  align?: 'end';
  width?: number | string;
  /** In a dense table: at least this many pixels, beyond which a `bdi` in it may be cut short. */
  clipAt?: number;
  /** For a column of buttons: on a card it has no label, like the first column. */
  actions?: boolean;
}

export interface Sort {
  key: string;
  direction: 'asc' | 'desc';
}

interface DataTableProps<Item> {
  label: string;
  columns: readonly Column<Item>[];
  /** Already sorted and paged, by the server. */
  rows: readonly Item[];
  rowKey: (item: Item) => string;
  sort?: Sort;
  onSortChange?: (sort: Sort) => void;
  selection?: {
    keys: readonly string[];
    onChange: (keys: string[]) => void;
    /** Names a row's checkbox. */
    rowLabel: (item: Item) => string;
  };
  /** What it returns is shown across the table, under that row. */
  detail?: (item: Item) => ReactNode;
  /** The width in pixels under which rows become cards. Raise it for many columns. */
  cardsBelow?: number;
  /** One line to a row. The table scrolls sideways if its columns need more room. */
  dense?: boolean;
}

function HeaderCell<Item>({
  column,
  sort,
  onSortChange,
  heldAt,
}: { column: Column<Item>; heldAt?: number } & Pick<
  DataTableProps<Item>,
  'sort' | 'onSortChange'
>) {
  const { key, header, sortable, align, width } = column;
  const direction = sort?.key === key ? sort.direction : undefined;
  const Arrow = direction ? { asc: ArrowUp, desc: ArrowDown }[direction] : ChevronsUpDown;

  return (
    <th
      scope="col"
      data-actions={column.actions || undefined}
      data-align={align}
      style={{ width: heldAt ?? width, minWidth: heldAt }}
      aria-sort={direction && (direction === 'asc' ? 'ascending' : 'descending')}
    >
      {sortable && onSortChange ? (
        <SortButton
          type="button"
          onClick={() => onSortChange({ key, direction: direction === 'asc' ? 'desc' : 'asc' })}
        >
          {header}
          <Arrow size={12} />
        </SortButton>
      ) : (
        header
      )}
    </th>
  );
}

const clipOf = ({ clipAt }: { clipAt?: number }) =>
  clipAt ? ({ '--clip-at': `${clipAt / 16}rem` } as CSSProperties) : undefined;

/** A table with a sticky header, which becomes a list of cards where it is narrow. */
export function DataTable<Item>(props: DataTableProps<Item>) {
  const { label, columns, rows, rowKey, sort, onSortChange, selection, detail } = props;
  const selected = new Set(selection?.keys);
  const cardsBelow = props.cardsBelow ?? 700;
  const element = useRef<HTMLTableElement>(null);
  const name = [label, ...columns.map(({ key }) => key), ...rows.map(rowKey)].join();
  const first = useFirstScreenful(element, name, rows);
  const heldWidths = first?.widths.slice(-columns.length);

  function select(keys: string[], isOn: boolean) {
    const others = [...selected].filter((key) => !keys.includes(key));
    selection?.onChange(isOn ? [...others, ...keys] : others);
  }

  const table = (
    <Table
      ref={element}
      aria-label={label}
      $cardsBelow={cardsBelow}
      data-expandable={detail && true}
    >
      <thead>
        <tr>
          {selection && (
            <th scope="col" data-select>
              <label>
                <VisuallyHidden>Select all</VisuallyHidden>
                <input
                  type="checkbox"
                  checked={rows.length > 0 && rows.every((row) => selected.has(rowKey(row)))}
                  onChange={(event) => select(rows.map(rowKey), event.target.checked)}
                />
              </label>
            </th>
          )}
          {columns.map((column, index) => (
            <HeaderCell
              key={column.key}
              heldAt={heldWidths?.[index]}
              {...{ column, sort, onSortChange }}
            />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, first?.rows).map((row) => {
          const key = rowKey(row);
          const expansion = detail?.(row);
          return (
            <Fragment key={key}>
              <tr data-selected={selected.has(key) || undefined}>
                {selection && (
                  <td data-select>
                    <input
                      type="checkbox"
                      aria-label={`Select ${selection.rowLabel(row)}`}
                      checked={selected.has(key)}
                      onChange={(event) => select([key], event.target.checked)}
                    />
                  </td>
                )}
                {columns.map((column, index) => {
                  const content = column.cell(row);
                  return (
                    <td
                      key={column.key}
                      data-align={column.align}
                      style={clipOf(column)}
                      data-label={index === 0 || column.actions ? undefined : column.header}
                    >
                      {(content || content === 0) && <div>{content}</div>}
                    </td>
                  );
                })}
              </tr>
              {expansion && (
                <tr data-detail>
                  <td colSpan={columns.length + (selection ? 1 : 0)}>{expansion}</td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </Table>
  );

  const place = `${sort?.key} ${sort?.direction} ${rows[0] && rowKey(rows[0])}`;
  return (
    <TableFrame>
      {props.dense ? <DenseFrame {...{ label, cardsBelow, place }}>{table}</DenseFrame> : table}
    </TableFrame>
  );
}

export function TableSkeleton({ rows = 5 }: { rows?: number }) {
  return (
    <Card padding={5} gap={6}>
      {Array.from({ length: rows + 1 }, (_, index) => (
        <Row key={index} gap={8} wrap={false}>
          {['34%', '22%', '16%', '28%'].map((width) => (
            <Skeleton key={width} width={width} height={index === 0 ? 10 : 16} />
          ))}
        </Row>
      ))}
    </Card>
  );
}
