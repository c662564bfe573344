import AddIcon from '@mui/icons-material/AddOutlined';
import { Box, Button, Card, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { CanAccess, DataTable, ListBase, Pagination, type RaRecord } from 'react-admin';
import { Link } from 'react-router-dom';
import type { FieldName, TextKey } from '../i18n/dictionary';
import { useLanguage, useText } from '../i18n/use-text';
import { type RecordOf, type ResourceName, type SortOf, specOf } from '../providers/resource-table';
import { Page } from '../ui/Page';
import { NOTHING } from '../ui/text';
import { FilterBar } from './FilterBar';
import { ListState } from './ListState';
import { orderColumn, SortableTable } from './reordering';
import { SearchedInstead } from './SearchedInstead';
import { SelectBox, SelectionBar } from './selection';

/** Without a `cell`, a column shows the field that its label names. A number is formatted for the reader. */
export type Column<Name extends ResourceName> = (
  | { label: FieldName; cell: (record: RecordOf<Name>) => ReactNode }
  | { label: FieldName & keyof RecordOf<Name>; cell?: never }
) & {
  /** Only what the server can sort by. */
  sort?: SortOf<Name>;
  isNumeric?: boolean;
  width?: number | string;
  /** Left out of a window that is narrower than this, in pixels. */
  needsWindow?: number;
};

interface ResourceListProps<Name extends ResourceName> {
  resource: Name;
  columns: readonly Column<NoInfer<Name>>[];
  filters: ReactElement[];
  sort: { field: SortOf<Name>; order: 'ASC' | 'DESC' };
  subtitle?: string;
  createLabel?: TextKey;
  actions?: ReactNode;
  rowActions?: (record: RecordOf<Name>) => ReactNode;
  /** Makes the rows selectable. */
  bulkActions?: ReactNode;
}

const tableStyle = { '& tbody tr': { height: 48 }, '& .MuiTableSortLabel-root': { verticalAlign: 'top' } };

const hiddenBelow = (pixels: number): object => ({
  [`@media (max-width: ${pixels - 1}px)`]: { display: 'none' },
});

export function ResourceList<Name extends ResourceName>({
  columns,
  filters,
  sort,
  subtitle,
  createLabel,
  actions,
  rowActions,
  bulkActions,
  ...props
}: ResourceListProps<Name>): ReactElement {
  const resource: ResourceName = props.resource;
  const t = useText();
  const language = useLanguage();
  const Table = columns.some(({ cell }) => cell === orderColumn.cell) ? SortableTable : DataTable;
  const show = (value: ReactNode): ReactNode =>
    typeof value === 'number' ? value.toLocaleString(language) : (value ?? NOTHING);

  const createButton = createLabel && (
    <CanAccess action="create">
      <Button variant="contained" startIcon={<AddIcon />} component={Link} to={`/${resource}/create`}>
        {t(createLabel)}
      </Button>
    </CanAccess>
  );

  return (
    <ListBase resource={resource} perPage={specOf(resource).pageSize} sort={sort} debounce={300}>
      <Page
        title={t(`screen.${resource}`)}
        subtitle={subtitle}
        actions={
          <>
            {actions}
            {createButton}
          </>
        }
      >
        <Card sx={{ overflow: 'visible' }}>
          <Box sx={{ position: 'relative' }}>
            <FilterBar filters={filters} />
            {bulkActions && <SelectionBar>{bulkActions}</SelectionBar>}
          </Box>
          <SearchedInstead />
          <ListState empty={`empty.${resource}`}>
            <Table rowClick={false} bulkActionButtons={false} sx={tableStyle}>
              {bulkActions && <DataTable.Col label={<SelectBox />} sx={{ width: 44 }} field={SelectBox} />}
              {columns.map(({ label, cell, sort: field, isNumeric, width, needsWindow }) => (
                <DataTable.Col<RecordOf<Name>>
                  key={label}
                  label={`field.${label}`}
                  source={field}
                  sx={{ width, ...(needsWindow && hiddenBelow(needsWindow)) }}
                  align={isNumeric ? 'right' : 'left'}
                  render={(record) => show(cell ? cell(record) : (record as RaRecord)[label])}
                />
              ))}
              {rowActions && (
                <DataTable.Col<RecordOf<Name>>
                  label="field.actions"
                  align="right"
                  render={(record) => (
                    <Stack direction="row" sx={{ justifyContent: 'flex-end', gap: 0.25 }}>
                      {rowActions(record)}
                    </Stack>
                  )}
                />
              )}
            </Table>
            <Pagination rowsPerPageOptions={[10, 20, 50, 100]} />
          </ListState>
        </Card>
      </Page>
    </ListBase>
  );
}
