import { DataTable, PagedView, type Column } from '@attestry/ui';
import type { ComponentProps, ReactNode } from 'react';
import { pageSize } from './usePageNumber';

type View<Item> = ComponentProps<typeof PagedView<{ items: Item[]; total: number }>>;

interface PagedTableProps<Item> extends Pick<View<Item>, 'query' | 'page' | 'onPage' | 'empty'> {
  label: string;
  columns: Column<Item>[];
  /** A row's buttons. False for someone who may only read. */
  actions?: false | ((item: Item) => ReactNode);
}

/** One page of a plain list of records, which was read with `pageSize`. */
export function PagedTable<Item extends { id: string }>(props: PagedTableProps<Item>) {
  const { label, columns, actions, ...view } = props;
  const buttons: Column<Item>[] = actions
    ? [{ key: 'actions', header: 'Actions', actions: true, align: 'end', cell: actions }]
    : [];

  return (
    <PagedView {...view} pageSize={pageSize}>
      {({ items }) => (
        <DataTable
          label={label}
          columns={[...columns, ...buttons]}
          rows={items}
          rowKey={({ id }) => id}
        />
      )}
    </PagedView>
  );
}
