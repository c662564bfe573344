import { readAllPages } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { DataTable, DataTableBody, type DataTableProps, DataTableRow, useListContext } from 'react-admin';
import { api } from '../providers/api';
import { useRecord, useRecordName } from '../providers/records';
import { MoveHandle, Sortable, SortableRow } from './sortable';
import { type SavedOrder, useSavedOrder } from './use-saved-order';

const orders: Record<'categories' | 'banners', SavedOrder<number>> = {
  categories: {
    read: async () => (await readAllPages(api.adminListCategories)).map(({ categoryId }) => categoryId),
    write: api.reorderCategories,
  },
  banners: {
    read: async () => (await readAllPages(api.adminListBanners)).map(({ id }) => id),
    write: api.reorderBanners,
  },
};

function TableRow(props: object): ReactElement {
  return <SortableRow id={useRecord().id}>{(moving) => <DataTableRow {...props} {...moving} />}</SortableRow>;
}

const TableBody = (props: object): ReactElement => <DataTableBody {...props} row={TableRow} />;

/** A `DataTable` whose rows move by the handle in their `orderColumn`. */
export function SortableTable(table: DataTableProps): ReactElement {
  const { resource, data = [] } = useListContext();
  const { rows, onMove } = useSavedOrder(data, orders[resource as keyof typeof orders]);
  return (
    <Sortable ids={rows.map(({ id }) => id)} onMove={onMove}>
      <DataTable {...table} data={rows} body={TableBody} />
    </Sortable>
  );
}

function RowHandle(): ReactElement {
  const { sort, filterValues } = useListContext();
  const showsWholeOrder =
    sort.field === 'displayOrder' && sort.order === 'ASC' && Object.keys(filterValues).length === 0;
  return <MoveHandle id={useRecord().id} name={useRecordName()} disabled={!showsWholeOrder} />;
}

export const orderColumn = {
  label: 'displayOrder',
  sort: 'displayOrder',
  width: 88,
  cell: () => <RowHandle />,
} as const;
